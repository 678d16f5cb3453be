#!/usr/bin/env python3
"""Plays the engine against itself, and checks what it forecasts against what happens."""

import argparse
import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import mean, stdev

from table import print_table
from uci import Engine, EngineError, build_engine

PLAYERS = 3
RANDOM_PLIES = 3
MOST_PLIES = 600
BANDS = 5


@dataclass(frozen=True)
class Forecast:
    points: list[float]
    line: list[str]


@dataclass(frozen=True)
class Game:
    moves: list[str]
    forecasts: dict[int, Forecast]  # by the ply at which each was made
    points: list[float]


def forecast(engine: Engine, position: str, milliseconds: int) -> Forecast:
    *_, info, _ = engine.ask(f"position {position}\ngo movetime {milliseconds}", "bestmove")
    return Forecast([int(word) / 1000 for word in info.split(" points ")[1].split()[:PLAYERS]],
                    info.split(" pv ")[1].split())


def fresh_forecast(engine: Engine, position: str, milliseconds: int) -> Forecast:
    engine.time_of("ucinewgame")
    return forecast(engine, position, milliseconds)


def after(moves: Sequence[str]) -> str:
    return "startpos moves " + " ".join(moves)


def final_points(engine: Engine, moves: Sequence[str]) -> list[float]:
    """Empty while the game goes on."""
    status = engine.ask(f"position {after(moves)}\nstatus", "status")[-1]
    return [] if "ongoing" in status else [float(part) for part in status.split()[-1].split("-")]


def play(seats: Sequence[Engine], milliseconds: int, dice: random.Random) -> Game:
    """Each seat has its own engine, so none inherits the tree that another has grown."""
    moves: list[str] = []
    forecasts = {}
    for engine in seats:
        engine.time_of("ucinewgame")
    while not (points := final_points(seats[0], moves)) and len(moves) < MOST_PLIES:
        ply = len(moves)
        if ply < RANDOM_PLIES:
            moves.append(dice.choice(seats[0].ask("moves", "moves")[-1].split()[1:]))
        else:
            forecasts[ply] = forecast(seats[ply % PLAYERS], after(moves), milliseconds)
            moves.append(forecasts[ply].line[0])
    return Game(moves, forecasts, points or [1.0] * PLAYERS)


def mean_by_game(games: Sequence[Sequence[float]]) -> str:
    """The mean of all cases, with a 95% error that takes the game as the independent unit."""
    count = sum(map(len, games))
    middle = sum(sum(cases) for cases in games) / count
    misses = [sum(cases) - middle * len(cases) for cases in games]
    return f"{middle:.3f} ± {1.96 * stdev(misses) * len(games) ** 0.5 / count:.3f}"


Row = tuple[str, str]


def bands(_: Engine, games: Sequence[Game]) -> Iterator[Row]:
    forecasts = defaultdict(list)
    misses: dict[int, list[list[float]]] = defaultdict(lambda: [[] for _ in games])
    for number, game in enumerate(games):
        for made in game.forecasts.values():
            for expected, scored in zip(made.points, game.points):
                band = min(int(expected * BANDS / 2), BANDS - 1)
                forecasts[band].append(expected)
                misses[band][number].append(scored - expected)
    for band in sorted(forecasts):
        yield (f"result less forecast, in the band around {mean(forecasts[band]):.2f}",
               mean_by_game(misses[band]))


def replies(_: Engine, games: Sequence[Game]) -> Iterator[Row]:
    yield "share of lines whose two replies are both played", mean_by_game(
        [[made.line[:PLAYERS] == game.moves[ply:ply + PLAYERS]
          for ply, made in game.forecasts.items() if ply + PLAYERS <= len(game.moves)]
         for game in games])


def drift(engine: Engine, games: Sequence[Game]) -> Iterator[Row]:
    """In one position from each game, with nothing kept from search to search."""
    with_time, with_move = [], []
    for number, game in enumerate(games):
        ply = random.Random(number).choice(list(game.forecasts))
        moves, mover = game.moves[:ply], ply % PLAYERS
        short, long = (fresh_forecast(engine, after(moves), time) for time in (20, 400))
        later = [*moves, long.line[0]]
        points = final_points(engine, later) or fresh_forecast(engine, after(later), 400).points
        with_time.append([long.points[mover] - short.points[mover]])
        with_move.append([points[mover] - long.points[mover]])
    yield "change in the mover's forecast from 20 ms to 400 ms", mean_by_game(with_time)
    yield "change in that forecast once the best move is played", mean_by_game(with_move)


def start(engine: Engine, _: Sequence[Game]) -> Iterator[Row]:
    points = fresh_forecast(engine, "startpos", 1000).points
    yield "each seat's forecast at the start, after 1 s", ", ".join(f"{p:.2f}" for p in points)


FIGURES: dict[str, Callable[[Engine, Sequence[Game]], Iterator[Row]]] = {
    figure.__name__: figure for figure in (bands, replies, drift, start)}
TARGETS = {"bands": "within 0.08", "replies": "0.15 at 20 ms", "drift": "within 0.03",
           "start": "within 0.08 of 1"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figures", nargs="+", choices=FIGURES, metavar="FIGURE",
                        help=", ".join(FIGURES))
    parser.add_argument("--games", type=int, default=120, help="of classic (120)")
    parser.add_argument("--ms", type=int, default=20, help="for a move (20)")
    parser.add_argument("--ambition", choices=("true", "false"), default="true",
                        help="the option of that name (true)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--engine", help="the program (default: build it)")
    args = parser.parse_args()
    if args.games < 2:
        parser.error("an error needs at least 2 games")
    command, dice = args.engine or build_engine(), random.Random(args.seed)
    options = {"UCI_ShowPoints": "true", "Ambition": args.ambition}
    with ExitStack() as stack:
        seats = [stack.enter_context(Engine(command, options)) for _ in range(PLAYERS)]
        games = [play(seats, args.ms, dice)
                 for _ in range(0 if args.figures == ["start"] else args.games)]
        print_table([f"{len(games)} games at {args.ms} ms a move", "measured", "target"],
                    [[*row, TARGETS[name]]
                     for name in args.figures for row in FIGURES[name](seats[0], games)])


if __name__ == "__main__":
    try:
        main()
    except (EngineError, OSError) as error:
        sys.exit(f"forecasts.py: {error}")
