"""Needs a real Slurm. .ci/steps/slurm.sh runs it under scripts/private-slurm."""
import os
import signal
import subprocess

from harness import AWKWARD_NAMES, MatchTest, engine, essence, trio

FILE = "100%j my $(games).pgn"
OUT = ["-pgnout", f"file={FILE}"]
# What users keep in their profiles. None of it may get in the runner's way.
HABITS = {**os.environ, "SQUEUE_STATES": "all", "SQUEUE_PARTITION": "other", "SBATCH_WAIT": "1",
          "SBATCH_EXPORT": "NONE", "SCANCEL_PARTITION": "other", "SCANCEL_INTERACTIVE": "true"}


def queue(*flags):
    return subprocess.run(["squeue", "--noheader", *flags], capture_output=True, text=True,
                          check=True).stdout.split()


class OnSlurm(MatchTest):
    def setUp(self):
        super().setUp()
        self.flags = [*trio("fault=hang", "while=stuck", "sleep=10", names=AWKWARD_NAMES),
                      "-each", "nodes=1", "-maxmoves", "2", "-rounds", "4"]

    def start_stuck_job(self, *flags):
        self.write("stuck", "")
        match = self.start_match(*self.flags, *OUT, "-slurm", "2", *flags)
        self.wait_until(lambda: len(list(self.folder.glob("*.shards/*.pgn"))) == 2
                        and len(queue("--states=RUNNING", "--format=%i")) == 2)
        return match

    def assert_resumes(self, *flags):
        (self.folder / "stuck").unlink()
        games = self.play(*flags, "-slurm", "2", "-resume", file=FILE, env=HABITS)
        self.assertEqual(essence(games), essence(self.play(*self.flags, "-concurrency", "6")))
        self.assertCountEqual([path.name for path in self.folder.iterdir()], [FILE, "games.pgn"])
        self.assertEqual(queue(), [])

    def test_killed_shards_are_finished_by_resume(self):
        self.play(*self.flags, "-rounds", "1", file=FILE)
        match = self.start_stuck_job("-resume")
        self.assertCountEqual(queue("--format=%N"), ["node1", "node2"])
        first, second = queue("--format=%i")
        subprocess.run(["scancel", first], check=True)
        subprocess.run(["scancel", "--full", "--signal=KILL", second], check=True)
        self.assertEqual(match.wait(), 1)
        self.assertIn("stopped with 6 of 24 games done; add -resume", match.stderr.read())
        self.assert_resumes("-rounds", "4")

    def test_resume_takes_over_from_a_run_that_was_killed(self):
        self.start_stuck_job().kill()
        self.assertRegex(self.run_match(*self.flags, *OUT, status=1).stderr, "add -resume|in use")
        self.assert_resumes(*self.flags)

    def test_a_wait_is_explained_and_ctrl_c_cancels_the_job(self):
        self.write("stuck", "")
        match = self.start_match(*self.flags, *OUT, "-slurm", "3", "-log", "file=log", env=HABITS)
        log = self.folder / "log"
        self.wait_until(lambda: log.exists() and "the reason Resources" in log.read_text())
        match.send_signal(signal.SIGINT)
        self.assertEqual((match.wait(), queue()), (1, []))

    def test_an_sprt_verdict_ends_the_job(self):
        done = self.run_match(*engine("new"), *engine("old", "fault=resign"), "-each", "nodes=1",
                              "-sprt", "elo0=0", "elo1=50", *OUT, "-slurm", "2")
        self.assertIn("H1 accepted", done.stdout)
        self.assertEqual(queue(), [])

    def test_a_refused_job_is_explained(self):
        done = self.run_match(*self.flags, *OUT, "-slurm", "2", "-concurrency", "999", status=1)
        self.assertIn("sbatch: error", done.stderr)
        done = self.run_match(*self.flags, *OUT, "-slurm", "9", "-rounds", "9", status=1)
        self.assertIn("MaxArraySize allows 8 tasks, not 9", done.stderr)
