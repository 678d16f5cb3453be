"""A position with the moves that led to it. Its hot methods are those of its base class, in C."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from . import _core, svg
from ._core import Move
from ._squares import (COLORS, KING, PIECE_TYPES, SQUARE_NAMES, SQUARES, WHITE, Color, Piece,
                       PieceType, Square)

BoardT = TypeVar("BoardT", bound="Board")
Points = tuple[float, float, float]


@dataclass(frozen=True)
class Outcome:
    ending: str
    """One of ENDINGS."""
    points: Points
    """Of white, red and black. They add up to 3."""

    @property
    def winner(self) -> Color | None:
        """The player who has more points than both others."""
        most = max(self.points)
        return self.points.index(most) if self.points.count(most) == 1 else None

    def result(self) -> str:
        """As in a record, such as 2-1-0."""
        return "-".join(f"{points:g}" for points in self.points)


class Board(_core.Position):
    """Two boards are equal if their rules and their FEN3 are."""

    def __init__(self, fen: str | None = None, variant: str = "classic",
                 chess960: bool = False) -> None:
        self._set_up(fen, variant, chess960)

    @classmethod
    def from_chess960_pos(cls: type[BoardT], scharnagl: int, variant: str = "classic") -> BoardT:
        board = cls()
        board._set_up(None, variant, True, scharnagl)
        return board

    def reset(self) -> None:
        """Sets up the standard start, under the same rules."""
        self._set_up(None, self.variant, self.chess960)

    def set_fen(self, fen: str) -> None:
        self._set_up(fen, self.variant, self.chess960)

    @property
    def halfmove_clock(self) -> int:
        """The FEN3's quiet count."""
        return int(self.fen().split()[4])

    def push_san(self, san: str) -> Move:
        move = self.parse_san(san)
        self.push(move)
        return move

    def push_uci(self, uci: str) -> Move:
        move = self.parse_uci(uci)
        self.push(move)
        return move

    def variation_san(self, variation: Iterable[Move]) -> str:
        """A line from here with its move numbers, such as '1... d5 l9 2. Nf3'."""
        board = self.copy()
        words: list[str] = []
        number, last_mover = self.ply() // len(COLORS), len(COLORS)
        for move in variation:
            if board.turn <= last_mover:
                number += 1
                words.append(f"{number}." if board.turn == WHITE else f"{number}...")
            last_mover = board.turn
            words.append(board.san(move))
            board.push(move)
        return " ".join(words)

    def outcome(self) -> Outcome | None:
        found = self._outcome()
        if found is None:
            return None
        white, red, black = (half / 2 if half % 2 else half // 2 for half in found[1])
        return Outcome(found[0], (white, red, black))

    def result(self) -> str:
        outcome = self.outcome()
        return outcome.result() if outcome else "*"

    def is_checkmate(self) -> bool:
        return self._ends_by("checkmate")

    def is_stalemate(self) -> bool:
        return self._ends_by("stalemate")

    def _ends_by(self, ending: str) -> bool:
        outcome = self.outcome()
        return outcome is not None and outcome.ending == ending

    def piece_at(self, square: Square) -> Piece | None:
        found = self._piece(square)
        return Piece(found[0], found[1]) if found else None

    def piece_type_at(self, square: Square) -> PieceType | None:
        found = self._piece(square)
        return found[0] if found else None

    def color_at(self, square: Square) -> Color | None:
        found = self._piece(square)
        return found[1] if found else None

    def commander_at(self, square: Square) -> Color | None:
        """Who moves the piece. None for a frozen piece or an empty square."""
        found = self._piece(square)
        return found[2] if found and found[2] in COLORS else None

    def is_promoted(self, square: Square) -> bool:
        """Whether the piece would go to a captor's hand as a pawn."""
        found = self._piece(square)
        return bool(found and found[3])

    def piece_map(self) -> dict[Square, Piece]:
        return {square: piece for square in SQUARES if (piece := self.piece_at(square))}

    def pieces(self, piece_type: PieceType, color: Color) -> set[Square]:
        wanted = Piece(piece_type, color)
        return {square for square, piece in self.piece_map().items() if piece == wanted}

    def king(self, color: Color) -> Square | None:
        """The first, under a rule set that allows several."""
        return min(self.pieces(KING, color), default=None)

    def hand(self, color: Color) -> dict[PieceType, int]:
        """How many pieces of each type the player can drop. Types with none are left out."""
        return {kind: count for kind, count in zip(PIECE_TYPES, self._hand(color)) if count}

    def attacks(self, square: Square) -> set[Square]:
        """The squares that the piece there attacks or defends."""
        return set() if self.commander_at(square) is None else set(self._attacks(square))

    def attackers(self, color: Color, square: Square) -> set[Square]:
        """The pieces under that player's command that attack the square."""
        return {other for other in SQUARES
                if self.commander_at(other) == color and square in self._attacks(other)}

    def vital_pieces(self, color: Color) -> set[Square]:
        """Those that the player loses the game with: under most rule sets, the king."""
        return set(self._vital_pieces(color))

    def checkers(self, color: Color | None = None) -> set[Square]:
        """The pieces that threaten a vital piece of that player, by default the mover."""
        return set(self._checkers(self.turn if color is None else color))

    def is_check(self) -> bool:
        return bool(self._checkers(self.turn))

    def is_capture(self, move: Move) -> bool:
        return self._describe(move)[0] >= 0

    def is_en_passant(self, move: Move) -> bool:
        return self._describe(move)[0] not in (-1, move.to_square)

    def is_castling(self, move: Move) -> bool:
        return self._describe(move)[1] >= 0

    def blast(self, move: Move) -> set[Square]:
        """Under atomic, where the pieces stand that the move would take off the board."""
        return set(self._blast(move))

    def root(self: BoardT) -> BoardT:
        """A copy with every move taken back."""
        board = self.copy()
        for _ in self.move_stack:
            board.pop()
        return board

    def copy(self: BoardT, *, stack: bool = True) -> BoardT:
        """Without the stack, the copy knows only the FEN3."""
        board = type(self).__new__(type(self))
        board.__dict__.update(self.__dict__)
        if stack:
            board._copy_from(self)
        else:
            board._set_up(self.fen(), self.variant, self.chess960)
        return board

    def __copy__(self: BoardT) -> BoardT:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        rules = (self.variant, self.chess960)
        return replayed, (self.root().fen(), *rules, self.move_stack, type(self)), self.__dict__

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self.fen(), self.variant, self.chess960) == (other.fen(), other.variant,
                                                             other.chess960)

    def __repr__(self) -> str:
        chess960 = ", chess960=True" if self.chess960 else ""
        return f"{type(self).__name__}({self.fen()!r}, variant={self.variant!r}{chess960})"

    def __str__(self) -> str:
        """Each third as its owner sees it, with the files below."""
        lines = []
        for third in range(0, len(SQUARES), 32):
            for row in reversed(range(third, third + 32, 8)):
                pieces = (str(self.piece_at(square) or " .") for square in range(row, row + 8))
                lines.append(f"{SQUARE_NAMES[row][1:]:>2} " + " ".join(pieces))
            lines.append("  " + "".join(f"  {name[0]}" for name in SQUARE_NAMES[third:third + 8]))
        return "\n".join(lines)

    def _repr_svg_(self) -> str:
        played, checkers = self.move_stack, self.checkers()
        attacked = {square for checker in checkers for square in self.attacks(checker)}
        vital = self.vital_pieces(self.turn)
        check = min(vital & attacked or vital) if checkers else None  # a blast needs no attack
        return svg.board(self, lastmove=played[-1] if played else None, check=check, size=480)


def replayed(fen: str, variant: str, chess960: bool, moves: Iterable[Move],
             kind: type[Board] = Board) -> Board:
    board = kind.__new__(kind)
    board._set_up(fen, variant, chess960)
    for move in moves:
        board.push(move)
    return board
