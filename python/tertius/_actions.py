"""What an agent sees of a board, and how it names a move."""

from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._board import Board
from ._core import Move
from ._squares import Color
from .errors import IllegalActionError

ACTIONS = tuple(_core.ACTIONS)
"""The move that each action is for white. Castling is the king onto its rook."""
OBSERVATION_SHAPE = _core.OBSERVATION_SHAPE


def observation(board: Board, viewer: Color | None = None) -> NDArray[np.uint8]:
    """The planes as Batch gives them, from the mover's side unless a viewer is named."""
    planes = _core.observe(board, board.turn if viewer is None else viewer)
    return np.frombuffer(planes, np.uint8).reshape(OBSERVATION_SHAPE)


def action_mask(board: Board) -> NDArray[np.bool_]:
    mask = np.zeros(len(ACTIONS), np.bool_)
    mask[_core.legal_actions(board)] = True
    return mask


def move_to_action(board: Board, move: Move) -> int:
    legal = board.parse_uci(board.uci(move))
    if legal == Move.resign():
        raise IllegalActionError("resigning is no action")
    return _core.legal_actions(board)[board.legal_moves.index(legal)]


def action_to_move(board: Board, action: SupportsIndex) -> Move:
    actions = _core.legal_actions(board)
    if not hasattr(action, "__index__") or action.__index__() not in actions:
        raise IllegalActionError(f"action {action} is outside the mask")
    return board.legal_moves[actions.index(action.__index__())]
