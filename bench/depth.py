#!/usr/bin/env python3
"""For each algorithm and thread count: the time and nodes to each depth, and how fast they grow.

The effective branching factor at a depth is the growth in nodes for one ply, averaged over the last
three, since the plies of a round are not alike.
"""

import argparse
import json
import sys
from dataclasses import asdict, dataclass
from typing import Optional

from table import print_table
from uci import Engine, EngineError, Info, build_engine, describe_machine

ROUND = 3


@dataclass(frozen=True)
class Step:
    depth: int
    seconds: float
    nodes: int
    branching_factor: Optional[float]


@dataclass(frozen=True)
class Run:
    algorithm: str
    threads: int
    depths: list[Step]


def steps_of(infos: list[Info]) -> list[Step]:
    steps: list[Step] = []
    for info in infos:
        if steps and info.depth <= steps[-1].depth:
            continue
        base = steps[-ROUND:][0] if steps else None
        factor = None
        if base and base.nodes:
            factor = round((info.nodes / base.nodes) ** (1 / (info.depth - base.depth)), 2)
        steps.append(Step(info.depth, round(info.seconds, 4), info.nodes, factor))
    return steps


def measure(args: argparse.Namespace, algorithm: str, threads: int) -> Run:
    options = {"Algorithm": algorithm, "Threads": threads, "Hash": args.hash,
               "Selective": "false" if args.exact else "true", "UCI_Variant": args.variant}
    with Engine(args.engine, options) as engine:
        engine.time_of(f"position fen {args.fen}" if args.fen else "position startpos")
        infos = engine.search(f"depth {args.depth} movetime {round(args.seconds * 1050) + 1}")
    # A line written as the time ran out may be of a depth that was not finished.
    return Run(algorithm, threads, steps_of([i for i in infos if i.seconds < args.seconds]))


def print_runs(runs: list[Run]) -> None:
    print_table(["algorithm", "threads", "depth", "seconds", "nodes", "branching factor"],
                [[run.algorithm, str(run.threads), str(step.depth), f"{step.seconds:.3f}",
                  f"{step.nodes:,}", f"{step.branching_factor or '':.4}"]
                 for run in runs for step in run.depths])


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", help="the program (default: build it)")
    parser.add_argument("--algorithms", nargs="+", help="default: all")
    parser.add_argument("--threads", nargs="+", type=int, default=[1, 2], help="default: 1 2")
    parser.add_argument("--seconds", type=float, default=5, help="for each search (default: 5)")
    parser.add_argument("--depth", type=int, default=120, help="go no deeper")
    parser.add_argument("--hash", type=int, default=64, help="MiB (default: 64)")
    parser.add_argument("--exact", action="store_true", help="turn Selective off")
    parser.add_argument("--variant", default="classic", help="the rule set")
    parser.add_argument("--fen", help="a FEN3 (default: the start)")
    parser.add_argument("--json", action="store_true", help="print JSON in place of the table")
    return parser.parse_args()


def main() -> None:
    args = read_arguments()
    args.engine = args.engine or build_engine()
    with Engine(args.engine) as engine:
        algorithms = args.algorithms or engine.algorithms()
    runs = [measure(args, name, threads) for name in algorithms for threads in args.threads]
    setting = {"machine": describe_machine(args.engine), "variant": args.variant,
               "position": args.fen or "startpos", "selective": not args.exact, "hash": args.hash}
    if args.json:
        print(json.dumps({**setting, "runs": [asdict(run) for run in runs]}, indent=2))
    else:
        print("\n".join(f"{key}: {value}" for key, value in setting.items()))
        print_runs(runs)


if __name__ == "__main__":
    try:
        main()
    except (EngineError, OSError) as error:
        sys.exit(f"depth.py: {error}")
