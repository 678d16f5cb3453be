"""The record file as the saved state."""
import resource
import shutil
import signal
from pathlib import Path

from harness import AWKWARD_NAMES, MOCK, MatchTest, engine, essence, trio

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

    def test_the_file_alone_is_enough(self):
        odd = ["-event", "", "-site", "-engine", *trio("100%25 \"a\"\n\udce9", names=AWKWARD_NAMES)]
        whole = self.play(*odd, *FLAGS, "-rounds", "4", "-pgnout", "notation=uci", file="odd.pgn")
        self.play(*odd, *FLAGS, "-rounds", "1", "-pgnout", "notation=uci", file="begun.pgn")
        (self.folder / "begun.pgn").rename(self.path)
        self.run_match("-resume", "games.pgn", "-rounds", "4")
        self.write("games.pgn", self.path.read_bytes()[:-20])
        self.run_match("-resume", *OUT)
        self.assertEqual(essence(self.games()), essence(whole))
        self.assertEqual({(g["Event"], g["Site"]) for g in self.games()}, {("", "-engine")})
        self.assert_refused(["-resume", "-each", "nodes=2"], "different tournament")

    def test_a_file_without_settings_says_so(self):
        games = self.play(*self.engines, *FLAGS, "-pgnout", "settings=false")
        self.assertNotIn("Settings", games[0])
        self.assert_refused(["-resume"], "give the whole command")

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
        line = self.text[:self.text.index(b"1. c4")].count(b"\n") + 1
        self.assert_refused([*self.engines, *FLAGS, "-resume"], f"games.pgn:{line}: .*c9")

    def test_the_log_and_the_output_stay_out_of_the_record(self):
        self.write("games.pgn", self.text)
        (self.folder / "link").symlink_to("games.pgn")
        flags = [*self.engines, *FLAGS, "-resume"]
        self.assert_refused([*flags, "-log", "file=link", "engine=true"], "-log and -pgnout")
        with self.path.open("a") as output:
            self.assertEqual(self.start_match(*flags, *OUT, stdout=output).wait(), 1)
        self.assertEqual(self.path.read_bytes(), self.text)


class SavingDuringARun(MatchTest):
    def run_with(self, save, status=0):
        """`save` gets the file of a run that is held up after its first round."""
        flags = [*trio("wait=held"), *FLAGS]
        self.play(*flags, "-rounds", "1")
        self.write("held", "")
        log = self.folder / "log"
        match = self.start_match(*flags, *OUT, "-resume", "-log", "file=log", "engine=true")
        self.wait_until(lambda: log.exists() and "< go" in log.read_text())
        save(self.folder / "games.pgn")
        (self.folder / "held").unlink()
        self.assertEqual(match.wait(), status)
        if status == 0:
            self.assertEqual(essence(self.games()), essence(self.play(*flags, file="whole.pgn")))
        return match.stderr.read() if status else log.read_text()

    def replace(self, path, text):
        self.write("new", text)
        (self.folder / "new").rename(path)

    def test_by_replacing_it(self):
        self.run_with(lambda path: self.replace(path, path.read_text().replace('"?"', '"Here"')))
        self.assertEqual([game["Site"] for game in self.games()], ["Here"] * 6 + ["?"] * 12)

    def test_by_removing_it(self):
        self.assertEqual(self.run_with(Path.unlink).count("Game "), 12)

    def test_by_writing_an_older_copy_over_it(self):
        log = self.run_with(lambda path: path.write_text(path.read_text().rpartition("[Event")[0]))
        self.assertEqual(log.count("Game "), 13)

    def test_with_damage(self):
        cause = self.run_with(lambda path: self.replace(path, "1. e9 *"), status=1)
        self.assertRegex(cause, "games.pgn:1: .*e9")


class ChangedEngines(MatchTest):
    def setUp(self):
        super().setUp()
        (self.folder / "home").mkdir()
        shutil.copy(MOCK, self.folder / "home/new")
        self.write("home/net", "weights")
        self.write("home/start.sh", 'exec ./new "$@"')

    def change(self, file):
        copy = shutil.copy(self.folder / file, self.folder / "copy")
        with open(copy, "a") as end:
            end.write("\n")
        Path(copy).rename(self.folder / file)

    def test_resume_refuses_each_kind_unless_allowed(self):
        for command, file, kind in [("./new", "new", "program"), ("./new", "net", "network"),
                                    ("sh start.sh", "start.sh", "program")]:
            with self.subTest(file):
                flags = ["-engine", f"cmd={command}", "name=new", "dir=home", "option.EvalFile=net",
                         *engine("old"), *FLAGS, "-pgnout", f"file={file}.pgn", "-resume"]
                self.run_match(*flags, "-rounds", "1")
                (self.folder / "home" / file).touch()
                self.run_match(*flags, "-rounds", "1")
                self.change(f"home/{file}")
                done = self.run_match(*flags, status=1)
                self.assertIn(f"the {kind} of new has changed", done.stderr)
                done = self.run_match(*flags, "-allow-changed-engines")
                self.assertIn("new played with 2 different", done.stdout)

    def test_a_change_during_the_run_stops_it(self):
        self.write("held", "")
        match = self.start_match("-engine", "cmd=home/new", "args=wait=held fault=crash pids=pids",
                                 *engine("old"), *FLAGS, *OUT, "-log", "file=log", "engine=true")
        log = self.folder / "log"
        self.wait_until(lambda: log.exists() and "< go" in log.read_text())
        self.change("home/new")
        (self.folder / "held").unlink()
        self.assertEqual((match.wait(), len(self.games())), (1, 1))
        self.assertIn("program has changed during the run", match.stderr.read())


class Release(MatchTest):
    """Each file holds the first two games of a run of version 1.0."""

    def resume(self, file, *flags):
        shutil.copy(Path(__file__).parent / "version-1.0" / file, self.folder / "games.pgn")
        (self.folder / "mock").symlink_to(MOCK)
        before = self.games()
        done = self.run_match("-engine", "cmd=./mock", "name=a", "args=seed=1", "-engine",
                              "cmd=./mock", "name=b", "option.Hash=2", "-each", "tc=600+1",
                              "-maxmoves", "1", *flags, "-rounds", "2", *OUT, "-resume")
        self.assertIn("Resuming with 2 of 12", done.stdout)
        self.assertEqual((len(self.games()), self.games()[:2]), (12, before))

    def test_with_a_book_that_gives_check(self):
        self.write("book", "h4 k6 Nl10 e4 d5 Nk5 Be2 Qa4 Ni6 *\n")
        self.resume("book.pgn", "-openings", "file=book")

    def test_a_begun_round_keeps_an_opening_that_is_no_longer_drawn(self):
        self.resume("forced-mate.pgn", "-openings", "random=12", "-srand", "129")
        self.assertEqual(self.json_of("report", "games.pgn")["openings"], 2)
