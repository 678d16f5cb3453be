#!/usr/bin/env python3
"""Tunes the numbers in engine/search/parameters.h together, by SPSA (Spall).

Each step moves every parameter up or down by lot, plays that engine against its mirror image, and
shifts all of them toward the winner. The same command goes on where it stopped.
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from match_common import MATCH, play_rounds, report_on
from table import print_table
from uci import ROOT, Engine, EngineError, build_engine

PREFIX = "Tune "
PROBE_SHARE = 1 / 8  # of a parameter's range, to either side
DECAY = 0.602  # of the steps, as Spall advises


@dataclass(frozen=True)
class Parameter:
    name: str
    default: int
    least: int
    most: int

    @property
    def probe(self) -> float:
        return PROBE_SHARE * (self.most - self.least)

    def within_range(self, value: float) -> float:
        return min(max(value, self.least), self.most)


def parameters_of(program: str) -> list[Parameter]:
    with Engine(program) as engine:
        found = re.findall(rf"name {PREFIX}(\w+) type spin default (\d+) min (\d+) max (\d+)",
                           "\n".join(engine.greeting))
    if not found:
        sys.exit(f"{program} was not built with -DTERTIUS_TUNING.")
    return [Parameter(name, *map(int, numbers)) for name, *numbers in found]


def engine_flags(name: str, values: Mapping[str, float]) -> list[str]:
    return ["-engine", f"name={name}",
            *(f"option.{PREFIX}{key}={round(value)}" for key, value in values.items())]


def lead_of(first: Mapping[str, float], second: Mapping[str, float], seed: int,
            arguments: argparse.Namespace) -> float:
    """The points that the first scores beyond its even share, in all games together."""
    with tempfile.TemporaryDirectory() as scratch:
        records = Path(scratch, "games.pgn")
        play_rounds([*engine_flags("first", first), *engine_flags("second", second),
                     "-each", f"cmd={arguments.engine}", *arguments.each], records,
                    variant=arguments.variant, rounds=arguments.cores, concurrency=arguments.cores,
                    seed=seed)
        report = report_on(records)
    points = {player["name"]: float(player["points"]) for player in report["players"]}
    return (points["first"] - points["second"]) / 2


def stepped(values: Mapping[str, float], tuned: Sequence[Parameter], number: int,
            arguments: argparse.Namespace) -> dict[str, float]:
    dice = random.Random(number)
    signs = {parameter: dice.choice((-1, 1)) for parameter in tuned}

    def moved(probes: float) -> dict[str, float]:
        return {**values, **{p.name: p.within_range(values[p.name] + probes * sign * p.probe)
                             for p, sign in signs.items()}}

    pace = arguments.pace / (1 + 10 * number / arguments.steps) ** DECAY
    return moved(pace * lead_of(moved(+1), moved(-1), number + 1, arguments))


def save(path: Path, steps: int, values: Mapping[str, float]) -> None:
    part = path.with_name(path.name + ".part")
    part.write_text(json.dumps({"steps": steps, "values": values}, indent=2) + "\n")
    part.replace(path)


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("state", type=Path, help="a JSON file for the values so far")
    parser.add_argument("--each", nargs="+", default=["tc=2+0.02"], metavar="SETTING",
                        help="for both engines, as tertius-match takes them (tc=2+0.02)")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="the parameters to tune (all)")
    parser.add_argument("--variant", default="classic")
    parser.add_argument("--steps", type=int, default=2000, help="of 6 games a core (2000)")
    parser.add_argument("--pace", type=float, default=0.02,
                        help="probes by which a point's lead shifts the values at first (0.02)")
    parser.add_argument("--cores", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--engine", help="a build with -DTERTIUS_TUNING (default: build one)")
    return parser.parse_args()


def main() -> None:
    arguments = read_arguments()
    if not os.path.exists(MATCH):
        sys.exit("Build tertius-match first.")
    arguments.engine = arguments.engine or build_engine(ROOT / "build-tuning", "-DTERTIUS_TUNING")
    parameters = parameters_of(arguments.engine)
    values: dict[str, float] = {parameter.name: parameter.default for parameter in parameters}
    state = json.loads(arguments.state.read_bytes()) if arguments.state.exists() else {}
    if unknown := {*(arguments.only or []), *state.get("values", {})} - values.keys():
        sys.exit(f"There is no parameter {min(unknown)}. There are: {', '.join(values)}")
    values.update(state.get("values", {}))
    tuned = [parameter for parameter in parameters if parameter.name in (arguments.only or values)]
    for number in range(state.get("steps", 0), arguments.steps):
        values = stepped(values, tuned, number, arguments)
        save(arguments.state, number + 1, values)
        print(number + 1, *(f"{p.name}={values[p.name]:.0f}" for p in tuned), flush=True)
    print_table(["parameter", "was", "is"],
                [[p.name, str(p.default), f"{values[p.name]:.0f}"] for p in tuned])


if __name__ == "__main__":
    try:
        main()
    except (EngineError, OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"tune.py: {error}")
