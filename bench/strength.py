#!/usr/bin/env python3
"""Plays the matches behind the figures for strength, and prints them as a table."""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from match_common import ENGINE, play_rounds, report_on, require_build
from table import print_table

OTHER_RULE_SETS = ["circe", "kingcapture", "uwa", "survival", "takeover", "reale"]


@dataclass(frozen=True)
class Pairing:
    """One engine against two, each as settings for tertius-match."""

    title: str
    first: Sequence[str]
    second: Sequence[str]
    target: str
    variant: str = "classic"
    third: Sequence[str] = ()  # another copy of the second, if empty


def older_command(arguments: argparse.Namespace) -> str:
    if not arguments.older:
        sys.exit("Name the older build with --older.")
    return f"cmd={arguments.older}"


def exact(arguments: argparse.Namespace) -> Iterator[Pairing]:
    plain = [older_command(arguments), "depth=3", "option.Selective=false"]
    yield Pairing("30 ms against the older build's exact 3-ply paranoid and maxn", ["st=0.03"],
                  [*plain, "option.Algorithm=paranoid"], "1.85",
                  third=[*plain, "option.Algorithm=maxn"])


def algorithms(arguments: argparse.Namespace) -> Iterator[Pairing]:
    time = f"st={arguments.seconds}"
    for algorithm in ("paranoid", "brs", "maxn"):
        yield Pairing(f"mcts against {algorithm}", [time, "option.Algorithm=mcts"],
                      [time, f"option.Algorithm={algorithm}"], "")


def longer(_: argparse.Namespace) -> Iterator[Pairing]:
    yield Pairing("ten times the time, 30 ms against 3", ["st=0.03"], ["st=0.003"], "1.6")


def full(_: argparse.Namespace) -> Iterator[Pairing]:
    """1 MiB holds about 3,000 nodes."""
    small = "option.Hash=1"
    yield Pairing("16,000 nodes against 4,000, in 1 MiB", ["nodes=16000", small],
                  ["nodes=3900", small], "a gain", third=["nodes=4100", small])


def threads(arguments: argparse.Namespace) -> Iterator[Pairing]:
    time = f"st={arguments.seconds}"
    yield Pairing("two threads against one", [time, "option.Threads=2"], [time], "1.25 at 30 ms")


def styles(_: argparse.Namespace) -> Iterator[Pairing]:
    for style in ("aggressive", "cautious"):
        yield Pairing(f"{style} against balanced", ["nodes=4000", f"option.Style={style}"],
                      ["nodes=3900"], "a small loss", third=["nodes=4100"])


def against_older(arguments: argparse.Namespace, variant: str, target: str) -> Pairing:
    time = f"st={arguments.seconds}"
    return Pairing(f"against the older build, {variant}", [time], [time, older_command(arguments)],
                   target, variant)


def older(arguments: argparse.Namespace) -> Iterator[Pairing]:
    yield against_older(arguments, "classic", "1.6 at 100 ms")


def handicap(arguments: argparse.Namespace) -> Iterator[Pairing]:
    yield Pairing("on a tenth of the older build's time", [f"st={arguments.seconds}"],
                  [f"st={10 * arguments.seconds:g}", older_command(arguments)], "1 at 10 ms")


def variants(arguments: argparse.Namespace) -> Iterator[Pairing]:
    return (against_older(arguments, variant, "1.25 at 100 ms") for variant in OTHER_RULE_SETS)


def peer(arguments: argparse.Namespace) -> Iterator[Pairing]:
    if not arguments.peer:
        sys.exit("Name the other engine with --peer.")
    yield Pairing("on a tenth of the peer's time", [f"st={arguments.seconds}"],
                  [f"st={10 * arguments.seconds:g}", f"cmd={arguments.peer}"], "1.9")


GROUPS: dict[str, Callable[[argparse.Namespace], Iterator[Pairing]]] = {
    group.__name__: group
    for group in (exact, algorithms, longer, full, threads, styles, older, handicap, variants,
                  peer)}


def engine_flags(name: str, settings: Sequence[str]) -> list[str]:
    has_command = any(setting.startswith("cmd=") for setting in settings)
    return ["-engine", f"name={name}", *settings, *([] if has_command else [f"cmd={ENGINE}"])]


def play(pairing: Pairing, arguments: argparse.Namespace, records: Path) -> list[str]:
    is_threaded = "option.Threads=2" in pairing.first
    concurrency = max(1, arguments.cores // (2 if is_threaded else 1))
    play_rounds([*engine_flags("first", pairing.first), *engine_flags("second", pairing.second),
                 *engine_flags("third", pairing.third or pairing.second)], records,
                variant=pairing.variant, rounds=arguments.rounds, concurrency=concurrency,
                seed=arguments.seed)
    report = report_on(records)
    first = next(player for player in report["players"] if player["name"] == "first")
    points = first["points_per_game"]
    return [pairing.title, str(report["games"]),
            f"{points['value']:.2f} ± {points['error'] or 0:.2f}", pairing.target]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="+", choices=GROUPS, metavar="GROUP",
                        help=", ".join(GROUPS))
    parser.add_argument("--rounds", type=int, default=20, help="of 6 games (20)")
    parser.add_argument("--seconds", type=float, default=0.01, help="for a timed move (0.01)")
    parser.add_argument("--cores", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--older", help="an older build of tertius")
    parser.add_argument("--peer", help="another UCI3 engine")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the games")
    arguments = parser.parse_args()
    require_build()
    pairings = [pairing for group in arguments.groups for pairing in GROUPS[group](arguments)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        rows = [play(pairing, arguments, folder / f"{pairing.title}.pgn") for pairing in pairings]
    print_table(["match", "games", "points a game", "target"], rows)


if __name__ == "__main__":
    main()
