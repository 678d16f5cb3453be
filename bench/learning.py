#!/usr/bin/env python3
"""Plots what runs of tertius-train have scored against two of their --rival, by games played."""

import argparse
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygal
from numpy.typing import NDArray
from table import print_table


class Stage(NamedTuple):
    games: int
    points: float
    error: float


def first_moves(folder: Path) -> NDArray[np.void]:
    """One sample for each game, in the order of play."""
    paths = sorted(folder.glob("samples/*.npy"))
    if not paths:
        sys.exit(f"{folder} has no samples.")
    return np.concatenate([samples[np.unique(samples["game"], return_index=True)[1]]
                           for samples in map(np.load, paths)])


def curve(folder: Path, stages: int) -> list[Stage]:
    games = first_moves(folder)
    numbers = np.flatnonzero(games["rivals"] == 2)
    if not 0 < stages <= len(numbers):
        sys.exit(f"{folder}: {len(numbers)} games against two rivals make no {stages} stages.")
    points = games["result"][np.arange(len(games)), games["learner"]] / 1000
    return [Stage(round(stage.mean()), points[stage].mean(),
                  1.96 * points[stage].std() / len(stage) ** 0.5)
            for stage in np.array_split(numbers, stages)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER",
                        help="with the samples of all its generations")
    parser.add_argument("--plot", default="learning.svg", help="the file to write (learning.svg)")
    parser.add_argument("--stages", type=int, default=4, help="points of each curve (4)")
    arguments = parser.parse_args()
    curves = [(folder.resolve().name, curve(folder, arguments.stages))
              for folder in arguments.folders]
    plot = pygal.XY(x_title="training games", y_title="points a game", js=[], height=360,
                    style=pygal.style.Style(background="white"))
    for name, stages in curves:
        plot.add(name, [(stage.games, round(stage.points, 3)) for stage in stages])
    plot.render_to_file(arguments.plot)
    print_table(["run", "training games", "points a game"],
                [[name, f"{stage.games:,}", f"{stage.points:.2f} ± {stage.error:.2f}"]
                 for name, stages in curves for stage in stages])


if __name__ == "__main__":
    main()
