#!/usr/bin/env python3
"""A report on a tournament's file: who scored what, how the games ended, and a plot of the race."""

import argparse
import statistics
import sys
from collections import Counter, defaultdict
from itertools import accumulate

import pygal

import tertius.pgn


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", help="a file of game records, such as tertius-match writes")
    parser.add_argument("plot", nargs="?", default="report.svg", help="by default report.svg")
    arguments = parser.parse_args()

    points: dict[str, list[float]] = defaultdict(list)
    endings: Counter[str] = Counter()
    lengths = []
    for game in tertius.pgn.read_games(arguments.games, on_error=lambda bad: print("Skipped", bad)):
        if game.points:
            for seat, score in zip(("White", "Red", "Black"), game.points):
                points[game.headers[seat]].append(score)
            endings[game.headers.get("Termination", "unknown")] += 1
            lengths.append(len(game.mainline()))
    if not lengths:
        sys.exit(f"{arguments.games} has no finished game")

    print(f"{len(lengths)} games, with a median of {statistics.median(lengths):g} plies")
    print(", ".join(f"{count} {ending}" for ending, count in endings.most_common()))
    plot = pygal.Line(x_title="seats played", y_title="points above an even score", js=[],
                      show_dots=False)
    for name, scores in sorted(points.items(), key=lambda item: -statistics.mean(item[1])):
        print(f"{statistics.mean(scores):.2f} points in {len(scores)} seats: {name}")
        plot.add(name, list(accumulate((score - 1 for score in scores), initial=0.0)))
    plot.render_to_file(arguments.plot)


if __name__ == "__main__":
    main()
