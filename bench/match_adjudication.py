#!/usr/bin/env python3
"""Plays the same games to their end and with -draw and -resign, and compares the results."""
import argparse
import itertools
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from match_common import ENGINE, MATCH
from table import print_table

SUGGESTED = ["-resign movecount=3 score=600", "-draw movenumber=40 movecount=8 score=10"]


@dataclass(frozen=True)
class Game:
    points: tuple[float, ...]
    scores: list[str]  # of each move that an engine chose


def read_games(path: Path) -> dict[tuple[str, ...], Game]:
    games = {}
    for text in path.read_text().split("[Event ")[1:]:
        tags = dict(re.findall(r'^\[(\w+) "(.*)"\]$', text, re.MULTILINE))
        games[tuple(tags[name] for name in ("Round", "White", "Red", "Black"))] = Game(
            tuple(map(float, tags["Result"].split("-"))), re.findall(r"\{([+-]\S+)", text))
    return games


def play(arguments: argparse.Namespace, flags: str) -> dict[tuple[str, ...], Game]:
    """The limits differ a little, or the six games of a round would be one."""
    engines = [word for name, share in zip("abc", (95, 100, 105))
               for word in ("-engine", f"name={name}", f"nodes={arguments.nodes * share // 100}")]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.pgn")
        subprocess.run([MATCH, *engines, "-each", f"cmd={arguments.engine}", *flags.split(),
                        "-variant", arguments.variant, "-rounds", str(arguments.rounds),
                        "-pgnout", f"file={path}"], check=True, stdout=subprocess.DEVNULL)
        return read_games(path)


def is_overturned(ruled: Game, played: Game) -> bool:
    """Whether a seat that was ruled ahead of another did not finish ahead, or a draw was won."""
    if len(set(ruled.points)) == 1:
        return ruled.points != played.points
    return any(ruled.points[a] > ruled.points[b] and played.points[a] <= played.points[b]
               for a, b in itertools.permutations(range(3), 2))


def compare(flags: str, pairs: list[tuple[Game, Game]]) -> list[str]:
    if any(ruled.scores != played.scores[:len(ruled.scores)] for ruled, played in pairs):
        sys.exit("The games differ before their adjudication, so they cannot be compared.")
    saved = 1 - (sum(len(ruled.scores) for ruled, _ in pairs)
                 / sum(len(played.scores) for _, played in pairs))
    return [f"`{flags}`", str(len(pairs)),
            str(sum(len(ruled.scores) < len(played.scores) for ruled, played in pairs)),
            str(sum(ruled.points != played.points for ruled, played in pairs)),
            str(sum(itertools.starmap(is_overturned, pairs))), f"{saved:.1%}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flags", action="append", help="to try, as --flags='-resign score=400'")
    parser.add_argument("--engine", default=ENGINE)
    parser.add_argument("--variant", default="classic", help="one that ends at the first fall")
    parser.add_argument("--nodes", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=40)
    arguments = parser.parse_args()
    played = play(arguments, "")
    rows = [compare(flags, [(game, played[slot]) for slot, game in play(arguments, flags).items()])
            for flags in arguments.flags or SUGGESTED]
    print_table(["flags", "games", "ended early", "other points", "overturned", "moves saved"],
                rows)


if __name__ == "__main__":
    main()
