"""Each stated limit of `tertius-match` and of game records, just past its value."""
import shlex
import sys
import unittest

from capped import MAX_PLIES, MIB, TERTIUS, run, shuffle

TWO_ENGINES = ["-engine", "name=a", "-engine", "name=b", "-each", f"cmd={TERTIUS}", "depth=1"]

# Answers the handshake and every `go` with the text that its arguments, Python expressions, give.
BABBLER = """
import sys
for line in sys.stdin:
    answers = {"uci": sys.argv[1] + "+'uciok'", "isready": "'readyok'", "go": sys.argv[2]}
    if line.split()[0] in answers:
        print(eval(answers[line.split()[0]]), flush=True)
"""


def game(tags="", moves="e4"):
    return f'[Result "1-1-1"]\n{tags}\n\n{moves} 1-1-1\n\n'


class RecordLimits(unittest.TestCase):
    def assert_limit(self, text_for, limit):
        self.assertEqual(run("report", "-", text=text_for(limit)).returncode, 0)
        self.assert_refused(text_for(limit + 1), limit)

    def assert_refused(self, text, limit, **options):
        result = run("report", "-", text=text, **options)
        self.assertEqual(result.returncode, 1, result.stdout[-500:])
        self.assertIn(str(limit), result.stdout)

    def test_plies(self):
        self.assert_limit(lambda plies: game(moves=" ".join(shuffle(plies))), MAX_PLIES)

    def test_tags(self):
        given_to_every_record = 9
        self.assert_limit(lambda count: game("".join(
            f'[T{n} ""]\n' for n in range(count - given_to_every_record))), 256)

    def test_text(self):
        self.assert_limit(lambda size: game(f'[Note "{"x" * size}"]'), 65535)
        self.assert_limit(lambda size: game(moves=f"e4 {{{'x' * size}}}"), 65535)

    def test_a_comment_larger_than_memory(self):
        self.assert_refused(game(moves=f"e4 {{{'x' * (40 * MIB)}}}"), 65535, memory_mib=32)

    def test_players(self):
        self.assert_refused("".join(game(f'[White "{n}"] [Red "0"] [Black "0"]')
                                    for n in range(1001)), 1000)


class CommandLineLimits(unittest.TestCase):
    def test_each(self):
        for flags, cause in (
                ("-rounds 100000001", "100000000"),
                ("-concurrency 1000001", "1000000"),
                ("-openings random=301", "300"),
                ("-shard 0/100001", "100000"),
                ("-shard 2/2", "I < N"),
                ("-slurm 100001", "100000"),
                ("-sprt elo0=0 elo1=1001", "1000"),
                ("-each st=1000001", r"1e\+06|1000000"),
                ("-resign score=1000001", "1000000"),
                ("-draw movecount=20001", "20000"),
                ("-config file=/dev/zero", "1048576"),
                ("-engine name=" + "x" * 256, "255"),
                (" ".join(f"-engine name={n}" for n in range(31)), "32 engines")):
            with self.subTest(flags[:40]):
                result = run(*TWO_ENGINES, *flags.split())
                self.assertEqual(result.returncode, 2, result.stdout)
                self.assertRegex(result.stdout, cause)


class EngineOutputLimits(unittest.TestCase):
    def play(self, handshake="''", search="'bestmove resign'"):
        arguments = shlex.join(["-Sc", BABBLER, handshake, search])
        return run("-engine", f"cmd={sys.executable}", f"args={arguments}", "name=babbler",
                   "-engine", f"cmd={TERTIUS}", "-each", "depth=1", "timeout=200",
                   "-maxmoves", "1", memory_mib=256)

    def test_options(self):
        result = self.play(handshake=r"'option name X type button\n' * 1025")
        self.assertEqual(result.returncode, 1, result.stdout)
        self.assertIn("1024 options", result.stdout)

    def test_floods(self):
        for flood in (f"'x' * {MIB + 1}", rf"('x' * 1023 + '\n') * {16 * 1024} + 'x'"):
            with self.subTest(flood):
                self.assertIn("flooded", self.play(search=flood + r"+ '\nbestmove resign'").stdout)
