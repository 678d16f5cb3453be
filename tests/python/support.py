"""What the tests of the package share."""

import copy
import os
import pickle
import random
from pathlib import Path

import tertius

TESTS = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("TERTIUS_BUILD", TESTS.parent / "build"))
TERTIUS = BUILD / "engine/protocol/tertius"
TRAINER = BUILD / "tools/train/tertius-train"

QUICK_MATE = "a4 j6 k9 a5 Ql5 j10 h3 Ql9".split()


def vectors(name, described=False):
    """Each row as a board and the fields after its FEN3."""
    for line in (TESTS / "vectors" / name).read_text().splitlines():
        if line and not line.startswith("#"):
            rules, *fields = line.split(";")
            fen, *fields = fields[1:] if described else fields
            yield tertius.Board(fen, rules.removesuffix("+960"), rules.endswith("+960")), *fields


def board_after(sans, **rules):
    board = tertius.Board(**rules)
    for san in sans:
        board.push_san(san)
    return board


def random_game(variant, seed, plies=tertius.MAX_PLIES):
    board, lot = tertius.Board(variant=variant), random.Random(seed)
    while board.ply() < plies and not board.is_game_over():
        board.push(lot.choice(board.legal_moves))
    return board


def fen_with(rest, **pieces):
    """From pieces by square, such as e1="wK", and the fields after the board."""
    names = tertius.SQUARE_NAMES
    rows = ("".join(pieces.get(name, "1") for name in names[at:at + 8]) for at in range(0, 96, 8))
    text = "/".join(rows)
    for run in range(8, 1, -1):
        text = text.replace("1" * run, str(run))
    return text + rest


def duplicates(thing):
    return copy.copy(thing), copy.deepcopy(thing), pickle.loads(pickle.dumps(thing))
