#!/usr/bin/env python3
"""The Python package's speed against python-chess's, and its memory.

Both must be importable, as with PYTHONPATH=build/python:../python-chess. Speeds are in this
process's CPU time, and the three take turns so that they meet the same load.
"""

import random
import resource
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import chess
from table import print_table

import tertius
from tertius.env import Batch

ROUNDS, SECONDS, GAMES = 5, 0.6, 1024
FLAT_MIB = 2


def rate(work: Callable[[], int]) -> float:
    began, done = time.process_time(), 0
    while time.process_time() - began < SECONDS:
        done += work()
    return done / (time.process_time() - began)


def random_game(board: Any) -> int:
    while not board.is_game_over():
        board.push(random.choice(list(board.legal_moves)))
    return int(board.ply())


class Stepper:
    """It keeps each state while the next is made, as an agent does."""

    def __init__(self) -> None:
        self.batch = Batch(GAMES, seed=1)
        self.state = self.batch.reset()

    def step(self) -> int:
        self.state = self.batch.step(self.batch.random_actions())
        return GAMES


def resident_mib() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def churn(stepper: Stepper) -> None:
    """A million steps, and 10,000 boards that are played on, copied and dropped."""
    for _ in range(10**6 // GAMES + 1):
        stepper.step()
    for _ in range(10_000):
        board = tertius.Board()
        while board.ply() < 30 and board.legal_moves:
            board.push_san(board.san(random.choice(board.legal_moves)))
        board.copy().outcome()


def main() -> int:
    random.seed(1)
    stepper = Stepper()
    churn(stepper)  # so that the games are of all ages, and each move has its object
    before = resident_mib()
    churn(stepper)
    growth = resident_mib() - before

    works = [lambda: random_game(chess.Board()), lambda: random_game(tertius.Board()), stepper.step]
    rounds = [[rate(work) for work in works] for _ in range(ROUNDS)]
    peer, board, batch = (statistics.median(rates) for rates in zip(*rounds))
    print_table(["what", "measured", "against python-chess", "target"], [
        [f"python-chess {chess.__version__}", f"{peer:,.0f} plies/s", "", ""],
        ["Board", f"{board:,.0f} plies/s", f"{board / peer:.1f} times", "10 times"],
        [f"Batch of {GAMES:,}", f"{batch:,.0f} steps/s", f"{batch / peer:.1f} times", "20 times"],
        ["memory", f"{growth:+.2f} MiB on {before:.0f} MiB", "", f"under {FLAT_MIB} MiB more"]])
    return 0 if board >= 10 * peer and batch >= 20 * peer and growth < FLAT_MIB else 1


if __name__ == "__main__":
    sys.exit(main())
