"""Seatings, openings, records, shards and progress, with engines that behave."""
import itertools
import os
import pty
import re
import shutil
from collections import Counter

from harness import AWKWARD_NAMES, MOCK, MatchTest, engine, essence, seating, trio

SHORT = ["-each", "nodes=1", "-maxmoves", "2"]
SEED_WITH_A_MATE, FORCED_MATE = "129", "c4 k6 Nf10 d4 b5 i10 Qc2 c5 Nh9 Qc3 a6 Bg4"
KINGS = "4wK3/wP7/8/8/6rK1/8/8/8/5bK2/8/8/8"


class Seatings(MatchTest):
    def test_three_engines_play_each_opening_in_every_seating(self):
        games = self.play(*trio(), *SHORT, "-rounds", "3", "-concurrency", "4")
        openings = set()
        for number in "123":
            same = [game for game in games if game["Round"] == number]
            self.assertCountEqual(map(seating, same), itertools.permutations("abc"))
            openings |= {tuple(game["moves"][:6]) for game in same}
        self.assertEqual((len(games), len(openings)), (18, 3))

    def test_each_of_two_engines_sits_alone_in_each_seat(self):
        games = self.play(*trio(names="ab"), *SHORT)
        self.assertCountEqual(["".join(seating(game)) for game in games],
                              ["abb", "bab", "bba", "baa", "aba", "aab"])

    def test_round_robin_and_gauntlet(self):
        everyone = list(itertools.permutations("abcde", 3))
        games = self.play(*trio(names="abcde"), *SHORT)
        self.assertCountEqual(map(seating, games), everyone)
        games = self.play(*trio(names="abcde"), *SHORT, "-tournament", "gauntlet", file="g.pgn")
        self.assertCountEqual(map(seating, games), [s for s in everyone if "a" in s])

    def test_shards_play_exactly_the_games_of_the_whole(self):
        flags = [*trio(), *SHORT, "-rounds", "4", "-chess960", "-srand", "9"]
        parts = [self.play(*flags, "-shard", f"{i}/3", file=f"{i}.pgn") for i in range(3)]
        self.assertEqual([len(part) for part in parts], [12, 6, 6])
        self.assertEqual(essence(sum(parts, [])), essence(self.play(*flags, "-concurrency", "3")))
        self.assertEqual(self.json_of("report", "0.pgn", "1.pgn", "2.pgn"),
                         self.json_of("report", "0.pgn", "1.pgn", "2.pgn", "games.pgn"))
        self.assertEqual(self.play(*flags, "-shard", "5/6", file="none.pgn"), [])


class Records(MatchTest):
    def test_tags_scores_and_times(self):
        game = self.play(*trio(), "-each", "tc=600+1", "-maxmoves", "2", "-openings", "random=0")[0]
        self.assertEqual([game[tag] for tag in ("Result", "Variant", "Termination", "TimeControl")],
                         ["1-1-1", "classic", "adjudication", "600+1"])
        self.assertNotIn("FEN", game)
        move = r"\S+ \{\+0\.31/12 \d+\.\d{3}s\} "
        self.assertRegex(game["text"], rf"^((\d)\. {move}(\2\.\.\. {move}){{2}}){{2}}1-1-1$")

    def test_every_rule_set_is_played_to_its_own_endings(self):
        for variant in ("classic", "circe", "kingcapture", "uwa", "survival", "takeover", "reale",
                        "atomic", "antichess", "extinction"):
            with self.subTest(variant):
                games = self.play(*trio(), "-each", "depth=1", "-variant", variant.upper(),
                                  "-maxmoves", "25", "-openings", "random=120", file=variant)
                report = self.json_of("report", variant)
                self.assertEqual({game["Variant"] for game in games}, {variant})
                self.assertEqual(report["terminations"], Counter(g["Termination"] for g in games))
                self.assertEqual([player["forfeits"] for player in report["players"]], [0, 0, 0])

    def test_two_who_tie_behind_the_winner_get_half_a_point_each(self):
        # Red has to take white's last piece, and then has as many as black.
        self.write("book", "8/8/5wN2/6rP1/8/8/8/8/bK7/8/8/8 r\n")
        games = self.play(*trio(), *SHORT, "-variant", "antichess", "-openings", "file=book")
        self.assertEqual({(game["Result"], game["Termination"]) for game in games},
                         {("2-0.5-0.5", "no-pieces")})
        report = self.json_of("report", "games.pgn")
        self.assertEqual([player["points"] for player in report["players"]], [6, 6, 6])
        self.assertEqual(report["terminations"], {"no-pieces": 6})

    def test_awkward_names_come_back(self):
        self.play(*trio(names=AWKWARD_NAMES), *SHORT, file="my games.pgn")
        self.play(*trio(names=AWKWARD_NAMES), *SHORT, "-rounds", "2", "-resume",
                  file="my games.pgn")
        report = self.json_of("report", "my games.pgn")
        self.assertEqual({p["name"]: p["games"] for p in report["players"]},
                         dict.fromkeys(AWKWARD_NAMES, 12))
        self.assertFalse((self.folder / "pwned").exists())

    def test_paths_with_spaces_and_default_names(self):
        (self.folder / "my dir").mkdir()
        shutil.copy(MOCK, self.folder / "my dir/my engine")
        games = self.play("-engine", "cmd=my dir/my engine", "-engine", "cmd=my engine",
                          "dir=my dir", "args='pids=p q'", *SHORT)
        self.assertEqual(set(seating(games[0])), {"my engine", "my engine-2"})
        self.assertTrue((self.folder / "my dir/p q").exists())

    def test_an_engine_gets_its_options_and_limits(self):
        self.run_match(*engine("a"), "option.hash=8", "nodes=7", *engine("b"), *SHORT,
                       "-each", "option.Hash=2", "-log", "file=log", "engine=true")
        log = (self.folder / "log").read_text()
        for line in (r"a \S+ < setoption name Hash value 8", r"b \S+ < setoption name Hash value 2",
                     r"a \S+ < go nodes 7", r"b \S+ < go nodes 1", r"a \S+ > readyok",
                     "Game 6/6.*", "6 games in 1 round"):
            self.assertRegex(log, f"(?m)^{line}$")

    def test_a_button_is_pressed_unless_it_is_false(self):
        self.run_match(*engine("a"), "option.Clear Hash=false", *engine("b"), "option.Clear Hash",
                       *engine("c"), "option.Clear Hash=true", *SHORT,
                       "-log", "file=log", "engine=true")
        pressed = re.findall(r"(?m)^(\w) .* name Clear Hash$", (self.folder / "log").read_text())
        self.assertEqual(set(pressed), {"b", "c"})


class Openings(MatchTest):
    def openings(self, content, *flags, rounds=2):
        self.write("book", content)
        (self.folder / "games.pgn").unlink(missing_ok=True)
        return self.play(*trio(), *SHORT, "-rounds", str(rounds), "-openings", "file=book", *flags)

    def test_the_seed_chooses_them(self):
        first, second = (self.play(*trio(), *SHORT, "-srand", seed, file=seed) for seed in "01")
        self.assertEqual(first[0]["moves"][:6], ["c4", "k5", "l10", "e4", "Bk7", "Rl11"])
        self.assertNotEqual(first[0]["moves"], second[0]["moves"])

    def test_start_skips_openings(self):
        whole = self.play(*trio(), *SHORT, "-rounds", "3", file="whole.pgn")
        later = self.play(*trio(), *SHORT, "-openings", "random=6", "start=3", file="later.pgn")
        self.assertEqual(later[0]["moves"], whole[12]["moves"])
        games = self.openings("e4 *\nd4 *\nc4 *", "start=3")
        self.assertEqual([game["moves"][0] for game in games[::6]], ["c4", "e4"])

    def test_a_random_opening_holds_no_forced_mate(self):
        games = self.play(*trio(), *SHORT, "-openings", "random=12", "-srand", SEED_WITH_A_MATE)
        self.assertNotEqual([move.rstrip("+") for move in games[0]["moves"][:12]],
                            FORCED_MATE.split())
        self.assertEqual(games[0]["text"].count("{book}"), 12)

    def test_an_sprt_ends_when_it_has_no_new_games(self):
        flags = [*trio(), *SHORT, "-sprt", "elo0=0", "elo1=10", "-openings"]
        self.assertIn("10 distinct openings", self.run_match(*flags, "random=0", status=1).stderr)
        done = self.run_match(*flags, "random=1", status=1)
        self.assertIn("only repeat", done.stderr)
        self.assertIn("no verdict", done.stdout)

    def test_fen_lines_as_people_save_them(self):
        clean = self.openings(f"{KINGS} w - - 0 0\n{KINGS} r - - 0 1\n")
        self.assertEqual([game["FEN"][-9:] for game in clean[::6]], ["w - - 0 0", "r - - 0 1"])
        saved = self.openings(b"\xef\xbb\xbf# caf\xe9\r\n\r\n"
                              + f" {KINGS} w \r\n{KINGS} r - - 0 1".encode())
        self.assertEqual(essence(saved), essence(clean))
        self.assertEqual(saved[0]["Tournament"], clean[0]["Tournament"])

    def test_records_are_cut_to_plies_and_used_again(self):
        games = self.openings('[Event "x"]\r\n1. e2-e4 d7d5 i9 2. resign\r\n[Event "y"]\r\n1. Nf3',
                              "plies=3", "-variant", "reale", rounds=3)
        self.assertEqual([game["text"].count("{book}") for game in games[::6]], [3, 1, 3])
        self.assertEqual(games[0]["moves"][:3], ["e4", "d5", "i9"])

    def test_repeated_games_are_no_new_evidence(self):
        flags = [*trio(names="ab"), "-each", "nodes=1", "-variant", "kingcapture"]
        self.play(*flags, "-rounds", "4", file="a.pgn")
        sprt = ["-sprt", "elo0=0", "elo1=50"]
        self.play(*flags, "-rounds", "2", "-openings", "random=0", file="same.pgn")
        self.assertIn("6 distinct games from 1 opening;",
                      self.run_match("report", "same.pgn").stdout)
        book = "".join(" ".join(game["moves"][:6]) + " *\n" for game in self.games("a.pgn")[::6])
        self.write("book", book)
        self.play(*flags, "-rounds", "12", "-openings", "file=book", file="b.pgn")
        once, thrice = (self.json_of("report", *sprt, file) for file in ("a.pgn", "b.pgn"))
        self.assertEqual([thrice[key] for key in ("games", "distinct_games", "openings")],
                         [72, 24, 4])
        self.assertAlmostEqual(once["players"][0]["elo_error"], thrice["players"][0]["elo_error"])
        self.assertAlmostEqual(once["sprt"]["llr"], thrice["sprt"]["llr"])
        once, thrice = (self.json_of("dynamics", f)["rule_sets"][0] for f in ("a.pgn", "b.pgn"))
        self.assertAlmostEqual(once["plies"]["error"], thrice["plies"]["error"])

    def test_a_bad_opening_stops_the_run_with_its_line(self):
        for content, cause in [(f"{KINGS} w\n{KINGS} x\n", "book:2: "), ("", "holds no opening"),
                               ("\n1. e4 e4 *", "book:2: "), ("1. resign", "book:1: .* is over")]:
            self.write("book", content)
            done = self.run_match(*trio(), *SHORT, "-openings", "file=book", status=1)
            self.assertRegex(done.stderr, cause)


class Progress(MatchTest):
    def test_a_pipe_gets_plain_lines_and_the_standings(self):
        output = self.run_match(*trio(), *SHORT).stdout
        self.assertNotIn("\033", output)
        for part in ("Game 1/6, round 1: a, b, c: 1-1-1 adjudication\n", "Elo (95%)", "By seat"):
            self.assertIn(part, output)

    def test_a_terminal_is_redrawn(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.start_match(*trio("sleep=5"), *SHORT, "-rounds", "9999", stdout=terminal,
                         env={**os.environ, "TERM": "xterm"})
        os.close(terminal)
        shown = b""
        while b"Elo" not in shown or b"\033[J" not in shown:
            shown += os.read(screen, 4096)
        self.assertRegex(shown, rb"\d+ of 59994 games done in 0:\d\d:\d\d, time left \d+:\d\d:\d\d")
        self.assertNotIn(b"Game 1/", shown)

    def test_an_sprt_ends_the_run_and_stays_ended(self):
        sprt = ["-sprt", "elo0=0", "elo1=50"]
        flags = [*engine("new"), *engine("old", "fault=resign"), *SHORT, *sprt, "-concurrency", "2"]
        games = self.play(*flags)
        verdict = self.json_of("report", *sprt, "games.pgn")["sprt"]
        self.assertEqual((verdict["engine"], verdict["verdict"], verdict["rounds"]),
                         ("new", "H1", 10))
        self.assertEqual(self.play(*flags, "-resume"), games)


class WrongCalls(MatchTest):
    def test_each_names_its_cause(self):
        good = [*trio(), *SHORT]
        for arguments, cause in [
            ([], "Usage"), (["play"], "commands are"), (engine("a") + SHORT, "two engines"),
            (trio(), "needs a limit"), (good + engine("a"), "two engines are named a"),
            (good + engine("x\ny"), "one line"), (good + ["-engine", "name=d"], "cmd= is missing"),
            (good + ["-each", "tc=5,0"], "tc=5,0"), (good + ["-each", "node=5"], "node=5"),
            (good + ["-engine", "cmd=x", "args='a"], "quote"), (good + ["-rounds", "0"], "-rounds"),
            (good + ["-rounds"], "missing"), (good + ["-shard", "2/2"], "2/2"),
            (good + ["-variant", "horde"], "horde"), (good + ["-resume"], "-pgnout"),
            (good + ["-variant", "uwa", "-chess960"], "960"), (good + ["-games", "2"], "seating"),
            (good + ["-each", "tc=1", "st=1"], "only one"), (good + ["-draw"], "score="),
            (good + ["-each", "st=1", "-each", "tc=1"], "only one"),
            (good + ["-pgnout", "file=x", "notation=fan"], "san lan uci"),
            (good + ["-config", "file=nowhere"], "cannot read nowhere"),
            (good + ["-sprt", "elo0=5", "elo1=0"], "elo1"), (good + ["-openings"], "file="),
            (good + ["-slurm", "2"], "-pgnout"), (["report"], "no record file"),
            (["check"], "command"), (["dynamics", "-sprt", "x"], "-sprt"),
        ]:
            with self.subTest(cause):
                self.assertIn(cause, self.run_match(*arguments, status=2).stderr)

    def test_help_and_version(self):
        self.assertIn("-concurrency", self.run_match("--help").stdout)
        self.assertIn("report", self.run_match("report", "--help").stdout)
        self.assertRegex(self.run_match("--version").stdout, r"^tertius-match \d+\.\d+\.\d+\n$")
