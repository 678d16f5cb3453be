"""Three-player chess: boards, records, engines, and environments for learning agents."""

from . import _core, engine, pgn, svg
from ._board import Board, Outcome
from ._core import MAX_PLIES, LegalMoves, Move
from ._squares import (BISHOP, BLACK, COLOR_NAMES, COLORS, KING, KNIGHT, PAWN, PIECE_NAMES,
                       PIECE_SYMBOLS, PIECE_TYPES, QUEEN, RED, ROOK, SQUARE_NAMES, SQUARES, WHITE,
                       Color, Piece, PieceType, Square, parse_square, square_name)
from .engine import Engine
from .errors import (AmbiguousMoveError, EngineError, EngineTerminatedError, EngineTimeoutError,
                     IllegalActionError, IllegalMoveError, InvalidFenError, InvalidMoveError,
                     InvalidVariantError, LimitError, NetworkError, RecordError, SampleError,
                     ShapeError)

__all__ = [
    "BISHOP", "BLACK", "COLORS", "COLOR_NAMES", "ENDINGS", "KING", "KNIGHT", "MAX_PLIES", "PAWN",
    "PIECE_NAMES", "PIECE_SYMBOLS", "PIECE_TYPES", "QUEEN", "RED", "ROOK", "SQUARES",
    "SQUARE_NAMES", "STARTING_FEN", "VARIANTS", "WHITE", "AmbiguousMoveError", "Board", "Color",
    "Engine", "EngineError", "EngineTerminatedError", "EngineTimeoutError", "IllegalActionError",
    "IllegalMoveError", "InvalidFenError", "InvalidMoveError", "InvalidVariantError", "LegalMoves",
    "LimitError", "Move", "NetworkError", "Outcome", "Piece", "PieceType", "RecordError",
    "SampleError", "ShapeError", "Square", "engine", "parse_square", "pgn", "square_name", "svg"]

__version__ = _core.VERSION

VARIANTS = tuple(_core.VARIANTS)
ENDINGS = tuple(ending for ending in _core.ENDINGS if ending != "ongoing")
STARTING_FEN = Board().fen()

(A1, B1, C1, D1, E1, F1, G1, H1, A2, B2, C2, D2, E2, F2, G2, H2,
 A3, B3, C3, D3, E3, F3, G3, H3, A4, B4, C4, D4, E4, F4, G4, H4,
 L8, K8, J8, I8, D8, C8, B8, A8, L7, K7, J7, I7, D7, C7, B7, A7,
 L6, K6, J6, I6, D6, C6, B6, A6, L5, K5, J5, I5, D5, C5, B5, A5,
 H12, G12, F12, E12, I12, J12, K12, L12, H11, G11, F11, E11, I11, J11, K11, L11,
 H10, G10, F10, E10, I10, J10, K10, L10, H9, G9, F9, E9, I9, J9, K9, L9) = SQUARES
