"""Engines that misbehave."""
import resource
import signal
import time

from harness import MOCK, SEATS, MatchTest, engine, seating, trio

SHORT = ["-each", "nodes=1", "-maxmoves", "3"]


def few_descriptors():
    resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))


class Forfeits(MatchTest):
    def assert_forfeits(self, fault, ending, cause, *limits):
        games = self.play(*engine("bad", f"fault={fault}", "from=9", "pids=pids"), *limits,
                          *trio(names="ab"), *SHORT, "-concurrency", "3")
        self.assertEqual(len(games), 6)
        for game in games:
            seat = seating(game).index("bad")
            self.assertEqual(game["Result"].split("-"),
                             ["0" if i == seat else "1.5" for i in range(3)])
            self.assertEqual((game["Termination"], game[SEATS[seat] + "Forfeit"]), (ending, ending))
            self.assertRegex(game["text"], cause)
        self.assertEqual(len(self.started_engines()), 1 + 6)
        self.assert_no_engine_is_left()
        self.assertEqual(self.json_of("report", "games.pgn")["players"][-1]["forfeits"], 6)

    def test_crash(self):
        self.assert_forfeits("crash", "crash", r"assertion \(x\) failed")

    def test_killed(self):
        self.assert_forfeits("kill", "crash", "signal 9|closed its pipes")

    def test_exit_while_a_child_holds_the_pipe(self):
        self.assert_forfeits("orphan", "crash", "exited with status 5", "tc=600")

    def test_closed_pipes(self):
        self.assert_forfeits("close", "crash", "closed its pipes")

    def test_hang_on_a_clock(self):
        self.assert_forfeits_on_time("hang", "tc=0.05")

    def test_hang_on_a_fixed_time(self):
        self.assert_forfeits_on_time("hang", "st=0.01", "timemargin=20")

    def test_hang_without_a_clock(self):
        games = self.play(*engine("bad", "fault=hang"), "timeout=3", *trio(names="ab"), *SHORT,
                          "-concurrency", "6")
        self.assertEqual([game["Termination"] for game in games], ["time-forfeit"] * 6)

    def test_flood_on_stderr(self):
        self.assert_forfeits_on_time("flood-stderr", "tc=0.05")

    def assert_forfeits_on_time(self, fault, *limits):
        self.assert_forfeits(fault, "time-forfeit", "no bestmove within", *limits)

    def test_flood_of_lines(self):
        self.assert_forfeits("flood-lines", "crash", "flooded")

    def test_flood_of_one_line(self):
        self.assert_forfeits("flood-bytes", "crash", "flooded")

    def test_illegal_move(self):
        self.assert_forfeits("illegal", "illegal-move", r"'a1\)ÿ' is not a legal move")

    def test_no_move(self):
        self.assert_forfeits("none", "illegal-move", "none")

    def test_resign_is_no_bestmove(self):
        self.assert_forfeits("resign", "illegal-move", "'resign' is not a legal move")

    def test_unknown_words_before_bestmove_are_skipped(self):
        games = self.play(*trio("fault=stutter"), *SHORT, "-each", "timeout=20")
        self.assertEqual([game["Termination"] for game in games], ["adjudication"] * 6)

    def test_slow_moves_add_up_on_the_clock(self):
        games = self.play(*engine("slow", "sleep=60"), "tc=0.15", *trio(names="ab"), *SHORT,
                          "-concurrency", "6")
        self.assertEqual([game["Termination"] for game in games], ["time-forfeit"] * 6)

    def test_where_the_last_king_wins_the_others_play_on(self):
        for game in self.play(*engine("bad", "fault=crash"), *trio(names="ab"), *SHORT,
                              "-variant", "survival"):
            seat = seating(game).index("bad")
            self.assertEqual(game["Result"].split("-")[seat], "0")
            self.assertEqual(game[SEATS[seat] + "Forfeit"], "crash")
            self.assertEqual(len(game["moves"]), 6 + 1 + 2 * 3)

    def test_the_first_of_two_to_forfeit_comes_last(self):
        games = self.play(*engine("a"), *engine("bad", "fault=crash"), *SHORT, "-variant", "reale")
        self.assertEqual((seating(games[0]), games[0]["Result"], games[0]["Termination"]),
                         (("a", "bad", "bad"), "2-0-1", "crash"))

    def test_dying_between_games_costs_nothing(self):
        games = self.play(*trio("fault=one-game"), *SHORT)
        self.assertEqual([game["Termination"] for game in games], ["adjudication"] * 6)

    def test_being_suspended_costs_nobody_a_game(self):
        self.write("stuck", "")
        match = self.start_match(*trio("fault=hang", "while=stuck"), "-each", "tc=3", "-maxmoves",
                                 "1", "-pgnout", "file=games.pgn",
                                 "-log", "file=log", "engine=true")
        log = self.folder / "log"
        self.wait_until(lambda: log.exists() and "< go" in log.read_text())
        match.send_signal(signal.SIGSTOP)
        time.sleep(0.2)
        (self.folder / "stuck").unlink()
        match.send_signal(signal.SIGCONT)
        self.assertEqual(match.wait(), 0)
        self.assertEqual([game["Termination"] for game in self.games()], ["adjudication"] * 6)


class Starting(MatchTest):
    def test_an_engine_that_cannot_start_stops_the_run_before_any_game(self):
        self.write("text", "not a program")
        for settings, cause in [
            (["cmd=./missing"], "No such file"), (["cmd=./text"], "Permission denied"),
            ([f"cmd={MOCK}", "dir=nowhere"], "directory nowhere"),
            ([f"cmd={MOCK}", "args=fault=startup"], "no network file"),
            ([f"cmd={MOCK}", "args=fault=mute", "timeout=0.1"], "no uciok in time"),
            ([f"cmd={MOCK}", "option.Hush=1"], "no option 'Hush'"),
            ([f"cmd={MOCK}", "option.Hash=65"], "does not take '65'"),
            ([f"cmd={MOCK}", "option.Hash=64"], "not enough memory"),
        ]:
            with self.subTest(cause):
                done = self.run_match(*trio(), "-engine", "name=last", *settings, *SHORT,
                                      "-pgnout", "file=games.pgn", status=1)
                self.assertRegex(done.stderr, f"last .* cannot start: .*{cause}")
                self.assertFalse((self.folder / "games.pgn").exists())

    def test_an_engine_that_no_longer_starts_is_not_scored(self):
        self.write("once", f'#!/bin/sh\nmkdir ran || exit 9\nexec "{MOCK}"\n')
        (self.folder / "once").chmod(0o755)
        games = self.play(*trio(names="ab"), "-engine", "cmd=./once", *SHORT, status=1)
        self.assertEqual(games, [])


class Resources(MatchTest):
    def test_concurrency_past_the_descriptor_limit_is_refused(self):
        done = self.run_match(*trio("pids=pids"), *SHORT, "-concurrency", "3", status=1,
                              preexec_fn=few_descriptors)
        self.assertIn("allows -concurrency 2", done.stderr)
        self.assertFalse((self.folder / "pids").exists())

    def test_thousands_of_games_and_many_restarts_fit_in_few_descriptors(self):
        flags = ["-each", "nodes=1", "-maxmoves", "1", "-openings", "random=0", "-concurrency", "2"]
        games = self.play(*trio(names="ab"), *flags, "-rounds", "340", preexec_fn=few_descriptors)
        self.assertEqual(len(games), 2040)
        games = self.play(*trio("fault=illegal"), *flags, "-rounds", "15", file="restarts.pgn",
                          preexec_fn=few_descriptors)
        self.assertEqual(len(games), 90)

    def test_no_child_outlives_the_run(self):
        self.write("wrapper", f'#!/bin/sh\nsetsid "{MOCK}" pids=pids linger=1 </dev/null &\n'
                              f'"{MOCK}" pids=pids linger=1 fault=hang\nexit\n')
        (self.folder / "wrapper").chmod(0o755)
        for ending in (signal.SIGKILL, signal.SIGINT, signal.SIGTERM):
            self.write("pids", "")
            match = self.start_match("-engine", "cmd=./wrapper", *engine("b", "pids=pids"), *SHORT)
            self.wait_until(lambda: len(self.started_engines()) >= 2 + 4)
            match.send_signal(ending)
            self.assertEqual(match.wait(), -ending if ending == signal.SIGKILL else 1)
            self.assert_no_engine_is_left()
