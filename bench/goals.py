#!/usr/bin/env python3
"""Plays the matches behind the figures for atomic, antichess and extinction."""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from match_common import BUILD, ENGINE, MATCH
from strength import Pairing, play
from table import print_table
from targets import OTHER_GOALS

RANDOM_ENGINE = str(BUILD / "tools/match/random-engine")
PATIENCE = "timemargin=5000"  # a busy machine must not decide a game


def pairings(variant: str, seconds: float) -> Iterator[Pairing]:
    yield Pairing(f"{variant}, 30 ms against random moves", ["st=0.03", PATIENCE],
                  ["depth=1", f"cmd={RANDOM_ENGINE}"], "1.9", variant)
    yield Pairing(f"{variant}, {1000 * seconds:g} ms against {100 * seconds:g}",
                  [f"st={seconds}", PATIENCE], [f"st={seconds / 10:g}", PATIENCE], "1.4", variant)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=OTHER_GOALS, default=OTHER_GOALS)
    parser.add_argument("--rounds", type=int, default=20, help="of 6 games (20)")
    parser.add_argument("--seconds", type=float, default=0.03,
                        help="for a move, against a tenth of that (0.03)")
    parser.add_argument("--cores", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if not all(map(os.path.exists, (MATCH, ENGINE, RANDOM_ENGINE))):
        sys.exit(f"Build everything in {BUILD} first.")
    with tempfile.TemporaryDirectory() as folder:
        rows = [play(pairing, arguments, Path(folder) / f"{pairing.title}.pgn")
                for variant in arguments.only for pairing in pairings(variant, arguments.seconds)]
    print_table(["match", "games", "points a game", "target"], rows)


if __name__ == "__main__":
    main()
