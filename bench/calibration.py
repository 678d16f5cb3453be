#!/usr/bin/env python3
"""Plays new games, and compares the points that UCI_ShowPoints forecast with those scored."""

import argparse
import random
import sys
from collections import defaultdict
from statistics import mean

from table import print_table
from uci import Engine, EngineError, build_engine

RANDOM_PLIES = 3
MOST_PLIES = 600
BRACKETS = 5


def play(engine: Engine, nodes: int, dice: random.Random) -> list[tuple[float, float]]:
    """Each forecast for each player, with that player's points in the end."""
    moves: list[str] = []
    forecasts: list[list[float]] = []
    points = [1.0, 1.0, 1.0]
    engine.send("ucinewgame")
    while len(moves) < MOST_PLIES:
        status = engine.ask(f"position startpos moves {' '.join(moves)}\nstatus", "status")[-1]
        if status != "status ongoing":
            points = [float(share) for share in status.split()[-1].split("-")]
            break
        if len(moves) < RANDOM_PLIES:
            moves.append(dice.choice(engine.ask("moves", "moves")[-1].split()[1:]))
            continue
        *_, info, best = engine.ask(f"go nodes {nodes}", "bestmove")
        forecasts.append([int(word) / 1000 for word in info.split(" points ")[1].split()[:3]])
        moves.append(best.split()[1])
    return [pair for forecast in forecasts for pair in zip(forecast, points)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--nodes", type=int, default=3000)
    parser.add_argument("--variant", default="classic")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--engine", help="the program (default: build it)")
    args = parser.parse_args()
    dice = random.Random(args.seed)
    brackets = defaultdict(list)
    options = {"UCI_ShowPoints": "true", "UCI_Variant": args.variant, "Hash": 1}
    with Engine(args.engine or build_engine(), options) as engine:
        for _ in range(args.games):
            for forecast, scored in play(engine, args.nodes, dice):
                brackets[min(int(forecast * BRACKETS / 2), BRACKETS - 1)].append((forecast, scored))
    print_table(["forecast", "scored", "cases"],
                [[*(f"{mean(column):.2f}" for column in zip(*pairs)), str(len(pairs))]
                 for _, pairs in sorted(brackets.items())])


if __name__ == "__main__":
    try:
        main()
    except (EngineError, OSError) as error:
        sys.exit(f"calibration.py: {error}")
