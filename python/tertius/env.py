"""Environments for learning agents. docs/python.md lists the actions and the planes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._actions import (ACTIONS, OBSERVATION_SHAPE, action_mask, action_to_move, move_to_action,
                       observation)
from ._batch import Batch, State
from .errors import IllegalActionError, ShapeError

if TYPE_CHECKING:
    from ._aec import AECEnvironment

__all__ = ["ACTIONS", "OBSERVATION_SHAPE", "Batch", "IllegalActionError", "ShapeError", "State",
           "action_mask", "action_to_move", "aec", "move_to_action", "observation"]


def aec(variant: str = "classic", *, chess960: bool = False, fen: str | None = None,
        render_mode: str | None = None) -> AECEnvironment:
    """One game with PettingZoo's AEC interface."""
    from ._aec import AECEnvironment  # which imports PettingZoo, if it is there

    return AECEnvironment(variant, chess960, fen, render_mode)
