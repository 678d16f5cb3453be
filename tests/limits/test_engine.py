"""Each stated limit of `tertius`, at its value and just past it."""
import re
import unittest

from capped import MAX_PLIES, MIB, run, shuffle

KINGS = "wK7/8/8/8/rK7/8/8/8/bK7/8/8/8"


class EngineLimits(unittest.TestCase):
    def errors(self, commands, **options):
        result = run(text=f"{commands}\nisready\n", **options)
        self.assertEqual(result.returncode, 0, result.stdout[-500:])
        self.assertIn("readyok\n", result.stdout)
        return re.findall(r"^info string error: (.*)", result.stdout, re.MULTILINE)

    def assert_refused(self, commands, cause, **options):
        errors = self.errors(commands, **options)
        self.assertEqual(len(errors), 1, errors)
        self.assertIn(cause, errors[0])

    def assert_limit(self, commands_for, limit, cause=None):
        self.assertEqual(self.errors(commands_for(limit)), [])
        self.assert_refused(commands_for(limit + 1), cause or str(limit))

    def test_line(self):
        self.assert_limit("position startpos".ljust, MIB, "1 MiB")

    def test_a_line_larger_than_memory(self):
        self.assert_refused("x" * (80 * MIB), "1 MiB", memory_mib=64)

    def test_game(self):
        self.assert_limit(lambda plies: "position startpos moves " + " ".join(shuffle(plies)),
                          MAX_PLIES)

    def test_commands_that_wait_for_a_search(self):
        lines = f"debug on {'x' * (MIB - 100)}\n" * 258
        self.assert_refused(f"go infinite depth 1\n{lines}stop", "256 MiB", memory_mib=384)

    def test_every_spin_option(self):
        spins = re.findall(r"name (.*) type spin .* min (\S+) max (\S+)", run("uci").stdout)
        self.assertGreaterEqual(len(spins), 6)
        for name, low, high in spins:
            for value in (int(low) - 1, int(high) + 1, 2 ** 64 + int(low)):
                with self.subTest(name=name, value=value):
                    self.assert_refused(f"setoption name {name} value {value}", f"{low} to {high}")

    def test_more_than_the_system_gives(self):
        for option in ("Hash value 128", "Hash value 1048576", "Threads value 1024"):
            with self.subTest(option):
                self.assert_refused(f"setoption name {option}\ngo depth 3", "keeping")

    def test_depths(self):
        self.assert_limit(lambda depth: f"go perft {depth}\nstop", 120)
        self.assert_limit(lambda depth: f"bench {depth}\nstop", 120)

    def test_arrangement(self):
        self.assert_limit("position chess960 {}".format, 959)

    def test_pieces(self):
        self.assert_limit(lambda pieces: "setoption name UCI_Variant value reale\n"
                          f"position fen {KINGS}[{'wQ' * (pieces - 3)}] w", 48)

    def test_counters(self):
        self.assert_limit(f"position fen {KINGS} w - - {{}} 0".format, 10 ** 9)
        self.assert_limit(f"position fen {KINGS} w - - 0 {{}}".format, 10 ** 9)

    def test_a_game_goes_on_from_the_last_values(self):
        for position in (f"fen {KINGS} w - - {10 ** 9} {10 ** 9} moves a1a2",
                         "startpos moves " + " ".join(shuffle(MAX_PLIES))):
            output = run(text=f"position {position}\ngo depth 3\n").stdout
            self.assertNotIn("error", output)
            self.assertRegex(output, r"bestmove [a-l]")
