"""Colours, pieces and squares."""

from dataclasses import dataclass

from . import _core

Color = int
PieceType = int
Square = int

WHITE, RED, BLACK = 0, 1, 2
COLORS = (WHITE, RED, BLACK)
COLOR_NAMES = ("white", "red", "black")

PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = 1, 2, 3, 4, 5, 6
PIECE_TYPES = (PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING)
PIECE_NAMES = dict(zip(PIECE_TYPES, ("pawn", "knight", "bishop", "rook", "queen", "king")))
PIECE_SYMBOLS = dict(zip(PIECE_TYPES, "pnbrqk"))

SQUARE_NAMES = tuple(_core.SQUARE_NAMES)
SQUARES = range(len(SQUARE_NAMES))


def square_name(square: Square) -> str:
    if square not in SQUARES:
        raise IndexError(f"there is no square {square}")
    return SQUARE_NAMES[square]


def parse_square(name: str) -> Square:
    if name.lower() not in SQUARE_NAMES:
        raise ValueError(f"there is no square {name!r}")
    return SQUARE_NAMES.index(name.lower())


def locate(square: Square) -> tuple[Color, int, int]:
    """The third, and the row and the column as its owner sees them."""
    return square // 32, square // 8 % 4, square % 8


@dataclass(frozen=True)
class Piece:
    piece_type: PieceType
    color: Color

    def symbol(self) -> str:
        """As in a FEN3, such as wK."""
        return COLOR_NAMES[self.color][0] + PIECE_SYMBOLS[self.piece_type].upper()

    def __str__(self) -> str:
        return self.symbol()
