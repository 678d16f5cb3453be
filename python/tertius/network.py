"""The engine's network in floats: its files, its inputs and its forward pass."""

from __future__ import annotations

import math
import os
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._board import Board
from .errors import NetworkError, ShapeError
from .samples import _as_bytes

__all__ = ["CENTIPAWNS", "SHAPES", "Inputs", "Network", "NetworkError", "ShapeError"]

Floats = NDArray[np.float32]

SHAPES = dict(_core.WEIGHT_SHAPES)
"""The shape of each array of a Network."""
CENTIPAWNS = _core.POINTS_SCALE
"""What an output of 1 is worth."""

_FEATURES, _PLAYERS, _ = SHAPES["rows"]
_POSITION_ROW = np.dtype([("features", np.uint8, (_PLAYERS, _FEATURES)),
                          ("head", np.uint8, (_PLAYERS,)), ("turn", np.uint8), ("role", np.uint8)])
_MOVE_ROW = np.dtype([("position", np.int32), ("action", np.int32), ("visits", np.int32),
                      ("features", np.int32, (_core.MOST_MOVE_FEATURES,))])


@dataclass(frozen=True, eq=False)
class Inputs:
    """What the network sees of n positions, and of their m legal moves in all."""

    features: NDArray[np.uint8]
    """(n, 3, features): how often each feature holds for white, red and black."""
    head: NDArray[np.int64]
    """(n, 3): which of the value's heads each player uses."""
    turn: NDArray[np.int64]
    """(n,)"""
    role: NDArray[np.int64]
    """(n,): the mover's row of Network.output. It is 0 among equals, as on every Board."""
    move_features: NDArray[np.int32]
    """(m, slots): a move's rows of Network.moves. A spare slot holds the number of those rows."""
    move_position: NDArray[np.int64]
    """(m,): the position that a move belongs to. Its moves stand in the order of legal_moves."""
    move_action: NDArray[np.int64]
    """(m,): its number in tertius.env."""
    move_visits: NDArray[np.int64]
    """(m,): its visits in the sample, or 0."""

    @classmethod
    def from_boards(cls, boards: Iterable[Board]) -> Inputs:
        return cls._from_tables(*_core.board_inputs(tuple(boards)))

    @classmethod
    def from_samples(cls, samples: NDArray[np.void], variant: str) -> Inputs:
        return cls._from_tables(*_core.sample_inputs(_as_bytes(samples), Board(variant=variant)))

    @classmethod
    def _from_tables(cls, position_table: bytes, move_table: bytes) -> Inputs:
        positions = np.frombuffer(position_table, _POSITION_ROW)
        moves = np.frombuffer(move_table, _MOVE_ROW)
        return cls(positions["features"].copy(), positions["head"].astype(np.int64),
                   positions["turn"].astype(np.int64), positions["role"].astype(np.int64),
                   moves["features"].copy(),
                   *(moves[name].astype(np.int64) for name in ("position", "action", "visits")))

    def seen(self) -> Floats:
        """(n, 3, features * 3): each player's view, to multiply with Network.rows made flat."""
        views = np.empty((len(self.turn), _PLAYERS, _FEATURES, _PLAYERS), np.float32)
        for viewer in range(_PLAYERS):
            for place in range(_PLAYERS):
                views[:, viewer, :, place] = self.features[:, (viewer + place) % _PLAYERS]
        return views.reshape(-1, _PLAYERS, _FEATURES * _PLAYERS)


@dataclass(eq=False)
class Network:
    """The arrays may be changed or replaced. A place is 0 for the viewer and 1 for the next."""

    rows: Floats
    """(features, places, neurons): the value's first layer."""
    heads: Floats
    """(heads, 2, neurons): the slope and the bend of each neuron."""
    context: Floats
    """(features, places, policy neurons): the position's part of the policy's first layer."""
    moves: Floats
    """(move features, policy neurons): the move's part."""
    output: Floats
    """(roles, policy neurons)"""

    def __post_init__(self) -> None:
        self._check_shapes()

    def _check_shapes(self) -> None:
        for name, shape in SHAPES.items():
            if np.shape(getattr(self, name)) != shape:
                raise ShapeError(f"{name} has the shape {np.shape(getattr(self, name))}, "
                                 f"and the engine needs {shape}")

    @classmethod
    def _from_floats(cls, floats: bytearray) -> Network:
        ends = np.cumsum([math.prod(shape) for shape in SHAPES.values()])
        parts = np.split(np.frombuffer(floats, np.float32), ends)
        return cls(**{name: part.reshape(SHAPES[name]) for name, part in zip(SHAPES, parts)})

    @classmethod
    def built_in(cls, variant: str = "classic") -> Network:
        return cls._from_floats(_core.built_in_weights(Board(variant=variant)))

    @classmethod
    def fresh(cls, seed: int = 0) -> Network:
        """One that knows nothing, with the small random weights that it needs to learn."""
        return cls._from_floats(_core.fresh_weights(seed))

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Network:
        os.stat(path)  # for FileNotFoundError and its like
        return cls._from_floats(_core.read_weights(os.fsencode(path)))

    def _stored(self) -> tuple[bytes, Network]:
        self._check_shapes()
        arrays = {name: np.asarray(getattr(self, name), np.float32) for name in SHAPES}
        content, floats = _core.network_file(b"".join(map(np.ndarray.tobytes, arrays.values())))
        stored = self._from_floats(floats)
        for name, array in arrays.items():
            clipped = array[~np.isclose(array, getattr(stored, name), rtol=0, atol=0.01)]
            if clipped.size:
                raise NetworkError(f"{name} has the weight {clipped[0]:g}, which no file can hold")
        return content, stored

    def rounded(self) -> Network:
        """With the weights that its file would hold, and the engine play with."""
        return self._stored()[1]

    def write(self, path: str | os.PathLike[str]) -> None:
        """Makes a file for EvalFile. If that fails, an old file stays as it was."""
        content = self._stored()[0]
        draft = Path(f"{os.fspath(path)}.{secrets.token_hex(4)}.part")
        try:
            draft.write_bytes(content)
            os.replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)

    def outputs(self, inputs: Inputs) -> Floats:
        """(n, 3): what each position is worth to each player, in units of CENTIPAWNS."""
        self._check_shapes()
        hidden = np.tensordot(inputs.seen(), self.rows.reshape(_FEATURES * _PLAYERS, -1), 1)
        slope, bend = self.heads[inputs.head, 0], self.heads[inputs.head, 1]
        outputs: Floats = (hidden * (slope + bend * hidden.clip(0, 1))).sum(axis=-1)
        return outputs

    def logits(self, inputs: Inputs) -> Floats:
        """(m,): a move is twice as likely as another of its position for each 1 more."""
        self._check_shapes()
        seen = inputs.seen()[np.arange(len(inputs.turn)), inputs.turn]
        hidden = (seen @ self.context.reshape(_FEATURES * _PLAYERS, -1))[inputs.move_position]
        moves = np.pad(self.moves, ((0, 1), (0, 0)))
        for slot in inputs.move_features.T:
            hidden += moves[slot]
        output = self.output[inputs.role[inputs.move_position]]
        logits: Floats = (hidden.clip(0) * output).sum(axis=-1)
        return logits
