"""tertius-train as a user runs it."""

import importlib.util
import re
import resource
import signal
import struct
import subprocess
import time
import unittest
import zlib

from trainer import TERTIUS, TrainerTest


class Program(TrainerTest):
    def test_goes_on_where_it_stopped(self):
        self.train("--fresh", "--generations", 1)
        first = self.rows()
        self.train("--fresh", "--generations", 3)
        self.assert_generations(3)
        self.assertEqual(self.rows()[:1], first)
        promoted = [row["generation"] for row in self.rows() if row["promoted"] == "yes"]
        best = self.folder / f"candidates/{int(['1', *promoted][-1]):05}.net"
        self.assertEqual((self.folder / "best.net").read_bytes(), best.read_bytes())
        self.assert_best_plays()

    def test_trains_for_the_other_goals(self):
        for variant in ("atomic", "antichess", "extinction"):
            self.folder = self.folder.with_name(variant)
            self.train("--variant", variant, "--fresh", "--generations", 2)
            self.assert_generations(2)

    def test_survives_being_killed_at_any_moment(self):
        for pause in (0, 0.01, 0.03, 0.06, 0.1, 0.2):
            process = self.start()
            self.wait_for("best.net")
            time.sleep(pause)
            process.kill()
            process.wait()
            self.assert_best_plays()
        count = len(self.rows()) + 1
        self.train("--generations", count)
        self.assert_generations(count)

    def test_stops_in_good_order(self):
        process = self.start()
        self.wait_for("generations.txt")
        self.assertIn("another tertius-train", self.train(status=1).stderr)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(60), 0)
        self.assertIn("best.net", self.train("--minutes", 0.01).stdout)

    def test_loses_nothing_when_files_cannot_grow(self):
        self.train("--generations", 1)
        before = {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}
        for size in (1000, 600000):
            refusal = self.train(
                "--generations", 2, status=1,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)))
            self.assertRegex(refusal.stderr, "cannot write .*File too large")
            self.assertEqual({path: path.read_bytes() for path in before}, before)
            self.assertEqual(list(self.folder.rglob("*.part")), [])
        self.train("--generations", 2)
        self.assert_generations(2)

    @unittest.skipUnless(importlib.util.find_spec("numpy"), "needs NumPy")
    def test_files_are_as_documented(self):
        import numpy
        self.train("--generations", 1)
        samples = numpy.load(self.folder / "samples/00001-000000.npy")
        self.assertEqual(len(samples), int(self.rows()[0]["samples"]))
        self.assertEqual(set(samples["game"]), {0, 1, 2, 3})
        self.assertEqual(set(samples["turn"] == samples["ply"] % 3), {True})
        self.assertEqual(set(samples["search"].sum(axis=1)), {3000})
        self.assertEqual(set(samples["result"].sum(axis=1)), {3000})
        self.assertEqual(set((samples["board"] == 5).sum(axis=1)), {1})
        searched = (samples["turn"] == samples["learner"]) | (samples["favourite"] >= 3)
        self.assertEqual(set(samples["visits"][~searched].sum(axis=1)), {1})
        self.assertEqual(set(samples["rivals"]), {0})
        network = (self.folder / "best.net").read_bytes()
        magic, version, _, count, checksum = struct.unpack_from("<8s4I", network)
        self.assertEqual((magic, version, 24 + 2 * count, checksum),
                         (b"TERTNET\n", 1, len(network), zlib.crc32(network[24:])))

    def test_starts_from_the_mean_of_several_networks(self):
        def weights(path):
            return memoryview(path.read_bytes()[24:]).cast("h")
        self.train("--fresh", "--generations", 1)
        blank, fitted = sorted(self.folder.glob("candidates/*.net"))
        self.folder = self.folder.with_name("mean")
        self.train("--from", blank, "--from", fitted, "--generations", 1)
        self.assertTrue(list(weights(self.folder / "candidates/00001.net"))
                        == [round(weight / 2) for weight in weights(fitted)])
        self.assertIn("another network", self.train("--from", fitted, status=1).stderr)

    def test_without_mixed_games_ambition_plays_as_equals_do(self):
        def start_of_search(ambition):
            commands = (f"setoption name EvalFile value {self.folder / 'candidates/00002.net'}\n"
                        f"setoption name Ambition value {ambition}\ngo nodes 300\n")
            lines = subprocess.check_output([TERTIUS], input=commands, text=True).splitlines()
            return re.sub(r" (time|nps) \d+", "", lines[-2])
        self.train("--fresh", "--mixed", 0, "--generations", 1)
        self.assertIn(" pv ", start_of_search("true"))
        self.assertEqual(start_of_search("true"), start_of_search("false"))

    def rival(self, on_go):
        path = self.folder.parent.parent / "a rival"
        path.write_text("#!/bin/sh\nwhile read -r word _; do case $word in uci) echo uciok;; "
                        f"isready) echo readyok;; go) {on_go};; esac; done\n")
        path.chmod(0o755)
        return path

    @unittest.skipUnless(importlib.util.find_spec("numpy"), "needs NumPy")
    def test_a_rival_takes_seats(self):
        import numpy
        self.train("--generations", 1, "--threads", 1, "--mixed", 100, "--rival", TERTIUS,
                   "--rival-nodes", 8)
        self.assert_generations(1)
        self.assertIn(numpy.load(self.folder / "samples/00001-000000.npy")["rivals"].max(), (1, 2))

    def test_names_what_is_wrong_with_a_rival(self):
        for on_go, cause in (("echo bestmove a1a1", "'a1a1' is not a legal move"),
                             ("exit 3", "status 3")):
            refusal = self.train("--mixed", 100, "--rival", self.rival(on_go), status=1)
            self.assertRegex(refusal.stderr, f"--rival: .*{cause}")
        self.assertIn("--rival: ", self.train("--rival", self.folder / "none", status=1).stderr)

    def test_refuses_a_folder_that_is_not_its_own(self):
        self.train("--generations", 1)
        self.assertIn("trains classic", self.train("--variant", "circe", status=1).stderr)
        self.assertIn("--fresh", self.train("--fresh", status=1).stderr)
        samples = self.folder / "samples/00002-000000.npy"
        samples.write_bytes((self.folder / "samples/00001-000000.npy").read_bytes()[:-7])
        self.assertIn(samples.name, self.train(status=1).stderr)
        (self.folder / "training.txt").unlink()
        self.assertIn("name a new folder", self.train(status=1).stderr)
        self.assert_generations(1)

    def test_names_what_is_wrong_with_a_call(self):
        for flags, status, cause in ((["--variant", "go"], 2, "'go'"),
                                     (["--minutes", "nan"], 2, "--minutes"),
                                     (["--threads", "0"], 2, "--threads"),
                                     (["--speed"], 2, "--speed"),
                                     (["--seed"], 2, "needs a value"),
                                     (["--fresh", "--from", "a.net"], 2, "combined"),
                                     (["--from", "a.net"] * 9, 2, "8 times"),
                                     (["--from", __file__], 1, "not a network")):
            self.assertIn(cause, self.train(*flags, status=status).stderr)
        self.assertFalse(self.folder.exists())
