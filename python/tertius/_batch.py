"""Many games that step in one call."""

from __future__ import annotations

import secrets
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._actions import ACTIONS, OBSERVATION_SHAPE
from ._board import Board, replayed
from .errors import ShapeError


@dataclass(frozen=True, eq=False)
class State:
    """Every step gives new arrays, with a row for each game."""

    observation: NDArray[np.uint8]
    action_mask: NDArray[np.bool_]
    player: NDArray[np.int64]
    """Who is to move."""
    done: NDArray[np.bool_]
    """The step ended the game, and the three fields above are those of a new one."""
    rewards: NDArray[np.float32]
    """The points of white, red and black in the game that ended, or else 0."""
    truncated: NDArray[np.bool_]
    """It ended as a draw because it reached max_plies."""


def starting_boards(fen: str | None, variant: str, chess960: bool) -> tuple[Board, ...]:
    if chess960 and fen is None:
        return tuple(Board.from_chess960_pos(number, variant) for number in range(960))
    return (Board(fen, variant, chess960),)


class Batch:
    """The seed decides random_actions() and the Chess960 positions. Threads must not share one."""

    def __init__(self, size: int, variant: str = "classic", seed: int | None = None, *,
                 chess960: bool = False, fen: str | None = None,
                 max_plies: int = _core.MAX_PLIES) -> None:
        if not 1 <= max_plies <= _core.MAX_PLIES:
            raise ValueError(f"max_plies must be from 1 to {_core.MAX_PLIES}, not {max_plies}")
        starts = starting_boards(fen, variant, chess960)
        self._games = _core.Batch(size, starts, max_plies,
                                  secrets.randbits(64) if seed is None else int(seed))
        self._size, self._rules = int(size), (starts[0].variant, chess960)
        self._fen, self._max_plies = fen, max_plies

    def __len__(self) -> int:
        return self._size

    def reset(self, seed: int | None = None) -> State:
        """Starts every game again."""
        if seed is not None:
            self._games.seed(int(seed))
        return self._state(self._games.reset())

    def step(self, actions: ArrayLike) -> State:
        """Plays one action in each game, or none at all if any is outside its mask."""
        try:
            array = np.asarray(actions)
        except ValueError as error:
            raise ShapeError(f"the actions are no array: {error}") from None
        if array.shape != (len(self),) or array.dtype.kind not in "iu":
            raise ShapeError(f"expected {len(self)} integers, one for each game, not "
                             f"{array.dtype} of shape {array.shape}")
        return self._state(self._games.step(array.astype(np.int64).tobytes()))

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, with each as likely as any other."""
        return np.frombuffer(self._games.random_actions(), np.int64)

    def board(self, index: int) -> Board:
        """A copy of one game, with its moves."""
        fen, moves = self._games.history(index + len(self) if index < 0 else index)
        return replayed(fen, *self._rules, moves)

    def _state(self, arrays: list[bytearray]) -> State:
        observation, mask, player, done, rewards, truncated = arrays
        return State(np.frombuffer(observation, np.uint8).reshape(-1, *OBSERVATION_SHAPE),
                     np.frombuffer(mask, np.bool_).reshape(-1, len(ACTIONS)),
                     np.frombuffer(player, np.int64), np.frombuffer(done, np.bool_),
                     np.frombuffer(rewards, np.float32).reshape(len(self), -1),
                     np.frombuffer(truncated, np.bool_))

    def __getstate__(self) -> dict[str, Any]:
        histories = [self._games.history(index) for index in range(len(self))]
        return {**vars(self), "_games": (histories, self._games.random)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        histories, random = state["_games"]
        self._games = _core.Batch(len(self), starting_boards(self._fen, *self._rules),
                                  self._max_plies, 0)
        for index, (fen, moves) in enumerate(histories):
            self._games.restore(index, replayed(fen, *self._rules, moves))
        self._games.seed(random)
