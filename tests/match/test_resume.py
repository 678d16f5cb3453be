"""The record file as the saved state."""
import resource
import signal

from harness import MatchTest, essence, trio

FLAGS = ["-each", "nodes=1", "-maxmoves", "3", "-rounds", "3"]
OUT = ["-pgnout", "file=games.pgn"]


class Resume(MatchTest):
    def setUp(self):
        super().setUp()
        self.engines = trio("fault=hang", "while=stuck", "pids=pids")
        self.whole = self.play(*self.engines, *FLAGS, file="whole.pgn")
        self.text = (self.folder / "whole.pgn").read_bytes()
        self.path = self.folder / "games.pgn"

    def assert_resumes(self):
        before = self.games()
        output = self.run_match(*self.engines, *FLAGS, *OUT, "-resume", "-concurrency", "2").stdout
        self.assertEqual(essence(self.games()), essence(self.whole))
        self.assertEqual(output.count("Game "), len(self.whole) - len(before))
        self.assertEqual(self.games()[:len(before)], before)

    def assert_refused(self, arguments, cause):
        before = self.path.read_bytes()
        self.assertRegex(self.run_match(*arguments, *OUT, status=1).stderr, cause)
        self.assertEqual(self.path.read_bytes(), before)

    def start_stuck_run(self):
        self.write("games.pgn", self.text[:self.text.index(b'[Event "', len(self.text) // 2)])
        self.write("pids", "")
        self.write("stuck", "")
        match = self.start_match(*self.engines, *FLAGS, *OUT, "-resume")
        self.wait_until(lambda: len(self.started_engines()) == 3 + 3)
        return match

    def test_after_ctrl_c_or_kill(self):
        for ending in (signal.SIGINT, signal.SIGKILL):
            match = self.start_stuck_run()
            match.send_signal(ending)
            match.wait()
            if ending == signal.SIGINT:
                self.assertRegex(match.stderr.read(), r"interrupted with \d+ of 18 games.*-resume")
            (self.folder / "stuck").unlink()
            self.assert_resumes()

    def test_two_runs_cannot_write_one_file(self):
        self.start_stuck_run()
        self.assert_refused([*self.engines, *FLAGS, "-resume"], "in use by another run")

    def test_after_a_full_disk(self):
        size = len(self.text) // 2
        done = self.run_match(*self.engines, *FLAGS, *OUT, status=1, preexec_fn=lambda:
                              resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)))
        self.assertIn("cannot write games.pgn", done.stderr)
        self.assertTrue(self.path.read_bytes().endswith(b"1-1-1\n\n"))
        self.assert_resumes()

    def test_after_a_cut_anywhere(self):
        last = self.text.rindex(b"[Event ")
        for size in [0, 3, last + 30, self.text.rindex(b"Tournament") + 15, len(self.text) - 40,
                     len(self.text) - 3]:
            with self.subTest(size):
                self.write("games.pgn", self.text[:size] + b"\0" * (size % 2 * 50))
                self.assert_resumes()

    def test_with_games_missing_in_the_middle(self):
        games = self.text.split(b"[Event ")[1:]
        self.write("games.pgn", b"".join(b"[Event " + game for game in games[::3]))
        self.assert_resumes()

    def test_after_an_editor_saved_the_file(self):
        half = self.text[:self.text.index(b'[Event "', len(self.text) // 2)]
        self.write("games.pgn", b"\xef\xbb\xbf" + half.rstrip().replace(b"\n", b"\r\n"))
        self.run_match(*self.engines, *FLAGS, *OUT, "-resume")
        self.assertEqual(self.json_of("report", "games.pgn")["games"], 18)

    def test_a_file_with_games_needs_resume(self):
        self.write("games.pgn", self.text)
        self.assert_refused([*self.engines, *FLAGS], "add -resume")

    def test_a_different_tournament_is_refused(self):
        self.write("games.pgn", self.text[:-20])
        for change in (["-srand", "1"], ["-variant", "uwa"], ["-chess960"], ["-maxmoves", "4"],
                       ["-each", "nodes=2"], ["-each", "option.Hash=2"], ["-each", "tc=60"],
                       ["-openings", "random=5"], trio(names="d")):
            with self.subTest(change):
                self.assert_refused([*self.engines, *FLAGS, *change, "-resume"],
                                    "games.pgn:1: .*different tournament")

    def test_other_files_are_never_shortened(self):
        flags = [*self.engines, *FLAGS, "-srand", "1", "-resume"]
        for content in (b"my notes", b"[section]", self.text[:self.text.index(b"{book}")],
                        b'[Event "x"]\n[Result "2-1-0"]\n\n1. e4',
                        self.text.decode().encode("utf-16")):
            self.write("games.pgn", content)
            self.assert_refused(flags, "games.pgn")

    def test_damage_in_the_middle_is_reported_with_its_line(self):
        self.write("games.pgn", self.text.replace(b"1. c4", b"1. c9", 1))
        self.assert_refused([*self.engines, *FLAGS, "-resume"], "games.pgn:15: .*c9")
