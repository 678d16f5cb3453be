#!/usr/bin/env python3
"""Rates the values of Skill Level, by games in which three neighbouring levels meet."""

import argparse
import os
import tempfile
from pathlib import Path

from match_common import ENGINE, play_rounds, report_on, require_build
from table import print_table

FULL_SKILL = 20


def play(levels: list[int], arguments: argparse.Namespace, records: Path) -> None:
    engines = [word for level in levels
               for word in ("-engine", f"name={level}", f"option.Skill Level={level}")]
    play_rounds([*engines, "-each", f"cmd={ENGINE}", f"nodes={arguments.nodes}"], records,
                variant=arguments.variant, rounds=arguments.rounds, concurrency=arguments.cores,
                seed=levels[0] + 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--step", type=int, default=2, choices=(1, 2, 4, 5, 10),
                        help="between two levels (2)")
    parser.add_argument("--rounds", type=int, default=10, help="of 6 games, for each table (10)")
    parser.add_argument("--nodes", type=int, default=10000, help="for level 20 (10000)")
    parser.add_argument("--variant", default="classic")
    parser.add_argument("--cores", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    require_build()
    levels = list(range(0, FULL_SKILL + 1, arguments.step))
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{level}.pgn") for level in levels[:-2]]
        for first, records in enumerate(files):
            play(levels[first:first + 3], arguments, records)
        report = report_on(*files)
    players = sorted(report["players"], key=lambda player: int(player["name"]))
    print_table(["level", "games", "Elo above level 0", "error, from the mean of all"],
                [[player["name"], str(player["games"]), f"{player['elo'] - players[0]['elo']:.0f}",
                  f"{player['elo_error']:.0f}"] for player in players])


if __name__ == "__main__":
    main()
