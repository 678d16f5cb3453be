"""What the end-to-end tests of tertius-match share. They find the programs in $TERTIUS_BUILD."""
import json
import os
import re
import shlex
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

BUILD = Path(os.environ.get("TERTIUS_BUILD", Path(__file__).parents[2] / "build")).resolve()
MATCH = str(BUILD / "tools/match/tertius-match")
MOCK = str(BUILD / "tests/match/mock-engine")
PATIENCE = 120
SEATS = ("White", "Red", "Black")
AWKWARD_NAMES = ['a "quoted" \\ name', "{b} $(touch pwned) `touch pwned`", "Zoë'; touch pwned; '%a"]

# ThreadSanitizer would otherwise hold up every engine's exit for a second.
os.environ["TSAN_OPTIONS"] = os.environ.get("TSAN_OPTIONS", "") + ":atexit_sleep_ms=0"


def engine(name, *arguments):
    return ["-engine", f"cmd={MOCK}", f"name={name}", "args=" + shlex.join(arguments)]


def trio(*arguments, names="abc"):
    return [word for seed, name in enumerate(names)
            for word in engine(name, f"seed={seed}", *arguments)]


def parse_games(text):
    """Tags by name, with "text" for the movetext and "moves" for its bare moves."""
    games = []
    for head, body in re.findall(r"((?:^\[.*\]\n)+)\n((?:.+\n)+)\n", text, re.MULTILINE):
        game = {name: re.sub(r"\\(.)", r"\1", value)
                for name, value in re.findall(r'^\[(\w+) "(.*)"\]$', head, re.MULTILINE)}
        game["text"] = " ".join(body.split())
        game["moves"] = re.sub(r"\{[^}]*\}|\d+\.+ ", " ", game["text"]).split()[:-1]
        games.append(game)
    return games


def seating(game):
    return tuple(game[seat] for seat in SEATS)


def essence(games):
    return sorted((g["Round"], seating(g), g.get("FEN"), g["moves"], g["Result"]) for g in games)


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return bool(state.strip()) and "Z" not in state


class MatchTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="match test ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_match(self, *arguments, status=0, **options):
        done = subprocess.run([MATCH, *arguments], cwd=self.folder, capture_output=True,
                              errors="replace", timeout=PATIENCE, **options)
        self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr)
        return done

    def start_match(self, *arguments, stdout=subprocess.DEVNULL, **options):
        process = subprocess.Popen([MATCH, *arguments], cwd=self.folder, stdout=stdout,
                                   stderr=subprocess.PIPE, text=True, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def play(self, *arguments, file="games.pgn", **options):
        self.run_match(*arguments, "-pgnout", f"file={file}", **options)
        return self.games(file)

    def games(self, file="games.pgn"):
        path = self.folder / file
        return parse_games(path.read_text("utf-8", "replace")) if path.exists() else []

    def json_of(self, command, *arguments):
        return json.loads(self.run_match(command, "-json", *arguments).stdout)

    def write(self, file, content):
        (self.folder / file).write_bytes(content.encode() if isinstance(content, str) else content)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline, "it never happened")
            time.sleep(0.02)

    def started_engines(self):
        return (self.folder / "pids").read_text().split()

    def assert_no_engine_is_left(self):
        pids = self.started_engines()
        self.assertTrue(pids)
        self.wait_until(lambda: not any(map(is_running, pids)))
