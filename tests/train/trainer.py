"""Running tertius-train on a scratch folder."""

import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

BUILD = Path(os.environ.get("TERTIUS_BUILD", Path(__file__).parents[2] / "build"))
TRAIN = BUILD / "tools/train/tertius-train"
TERTIUS = BUILD / "engine/protocol/tertius"


class TrainerTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name, "a $folder", "run")

    def command(self, *flags):
        return [TRAIN, "--variant", "classic", "--out", self.folder, "--games", "4",
                "--nodes", "10", *map(str, flags)]

    def train(self, *flags, status=0, **options):
        done = subprocess.run(self.command(*flags), capture_output=True, text=True, timeout=300,
                              **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def start(self, *flags):
        process = subprocess.Popen(self.command(*flags), stdout=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def wait_for(self, name):
        deadline = time.monotonic() + 120
        while not (self.folder / name).exists():
            self.assertLess(time.monotonic(), deadline, f"no {name}")
            time.sleep(0.005)

    def rows(self):
        heading, *rows = map(str.split, (self.folder / "generations.txt").read_text().splitlines())
        return [dict(zip(heading, row)) for row in rows]

    def assert_generations(self, count):
        self.assertEqual([(row["generation"], row["games"]) for row in self.rows()],
                         [(str(number + 1), "4") for number in range(count)])

    def assert_best_plays(self):
        output = subprocess.check_output(
            [TERTIUS], text=True,
            input=f"setoption name EvalFile value {self.folder}/best.net\ngo nodes 50\n")
        self.assertNotIn("error", output)
        self.assertRegex(output, r"bestmove \w\d")
