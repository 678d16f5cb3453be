import importlib.util
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from support import TESTS

ROOT = TESTS.parent


def run(*arguments, **settings):
    return subprocess.run([sys.executable, "-B", *arguments], stdout=subprocess.PIPE, text=True,
                          check=True, **settings).stdout


class Examples(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    @unittest.skipUnless(importlib.util.find_spec("pygal"), "it needs pygal")
    def test_report(self):
        game = (TESTS / "record/cases/written-by-1.0.0.pgn").read_text()
        (self.folder / "games.pgn").write_text(f"{game}\n1. e5 *\n\n{game}")
        lines = run(ROOT / "python/examples/report.py", "games.pgn", cwd=self.folder).splitlines()
        self.assertRegex(lines[0], "Skipped line .* 'e5'")
        self.assertEqual(lines[2:], ["2 checkmate", "1.00 points in 2 seats: a",
                                     "1.00 points in 4 seats: b"])
        plot = ElementTree.parse(self.folder / "report.svg")
        self.assertEqual(sum("line" in path.get("class", "").split()
                             for path in plot.findall(".//{*}g[@class='plot']/{*}g/{*}path")
                             if "nofill" in path.get("class")), 2)

    def test_the_agent_learns(self):
        output = run(ROOT / "python/examples/learn.py", "--rounds", "1", "--steps", "200")
        before, _, after = map(float, re.findall(r": (\S+)", output))
        self.assertLess(before, 1.15)
        self.assertGreater(after, 1.5)

    def test_the_manuals_code_runs(self):
        blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
        output = run("-c", "".join(block for block in blocks if "torch" not in block),
                     cwd=self.folder)
        self.assertIn("Ann None ['e4']", output)
