#!/usr/bin/env python3
"""Measures every speed, memory and start-up target, against Stockfish in the same run.

Each figure is the median of its rounds, and both sides of a ratio are measured in the same round.
Run it on an idle machine. It exits with 1 if a target is missed.
"""

import argparse
import os
import shutil
import subprocess
import sys

from growth import print_growth
from table import print_table
from targets import GROUPS, Figure, Programs
from uci import ROOT, Engine, EngineError, build_engine, describe_machine

PARTS = [*GROUPS, "growth"]


def find_stockfish() -> str:
    path = os.environ["PATH"] + os.pathsep + "/usr/games"
    install = ". scripts/lib/install.sh; need_command stockfish stockfish; install_missing"
    subprocess.run(["sh", "-c", install], cwd=ROOT, env={**os.environ, "PATH": path}, check=True)
    return shutil.which("stockfish", path=path) or "stockfish"


def measure(group: str, programs: Programs, rounds: int) -> list[list[Figure]]:
    """For each figure of the group, its samples from least to greatest."""
    print(f"measuring {group} ...", file=sys.stderr)
    samples = [list(GROUPS[group](programs)) for _ in range(rounds)]
    return [sorted(same, key=lambda figure: figure.value) for same in zip(*samples)]


def median_of(samples: list[Figure]) -> Figure:
    """Of two in the middle, the worse."""
    return samples[len(samples) // 2 if samples[0].at_most else (len(samples) - 1) // 2]


def row_of(samples: list[Figure]) -> list[str]:
    figure = median_of(samples)
    return [figure.name, f"{figure.value:.2f}", f"{samples[0].value:.2f}..{samples[-1].value:.2f}",
            f"{'<=' if figure.at_most else '>='} {figure.target:g}",
            f"{figure.aim:g}" if figure.aim else "", "yes" if figure.is_met else "NO",
            figure.detail]


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, metavar="PART",
                        help="some of: " + " ".join(PARTS))
    parser.add_argument("--rounds", type=int, default=3, help="default: 3")
    parser.add_argument("--engine", help="the program (default: build it)")
    parser.add_argument("--stockfish", help="default: the system's, installed if missing")
    parser.add_argument("--previous", help="an earlier build, to compare instruction counts with"
                        " (needs valgrind)")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    return args


def main() -> int:
    args = read_arguments()
    programs = Programs(args.engine or build_engine(), args.stockfish or find_stockfish(),
                        args.previous)
    with Engine(programs.stockfish) as stockfish:
        baseline = next(line for line in stockfish.greeting if line.startswith("id name "))
    figures = [samples for group in GROUPS if group in args.only
               for samples in measure(group, programs, args.rounds)]
    print(f"{describe_machine(programs.tertius)}, against {baseline.removeprefix('id name ')}")
    if figures:
        print_table(["figure", f"median of {args.rounds}", "range", "target", "aim", "met", "from"],
                    [row_of(samples) for samples in figures])
    if "growth" in args.only:
        print_growth(programs.tertius)
    return 0 if all(median_of(samples).is_met for samples in figures) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (EngineError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"speed.py: {error}")
