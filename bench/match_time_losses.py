#!/usr/bin/env python3
"""Losses on time in 1,000 games of tertius at tc=1+0.02. Arguments go to tertius-match."""
import subprocess
import sys
import tempfile
from pathlib import Path

from match_common import conclude, report_on, self_play


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        games = Path(folder, "games.pgn")
        subprocess.run(self_play("tc=1+0.02", "-rounds", "167", "-pgnout", f"file={games}",
                                 *sys.argv[1:]), check=True)
        report = report_on(games)
        losses = games.read_text().count('Forfeit "time-forfeit"]')
    conclude(f"{losses} losses on time in {report['games']} games", "none in 1,000",
             losses == 0 and report["games"] >= 1000)


if __name__ == "__main__":
    main()
