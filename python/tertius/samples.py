"""The positions that tertius-train has played, as NumPy's structured arrays."""

from __future__ import annotations

import io
import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._board import Board
from .errors import SampleError, ShapeError

__all__ = ["DTYPE", "SampleError", "boards", "read"]

DTYPE: np.dtype[np.void] = np.load(io.BytesIO(_core.EMPTY_SAMPLE_FILE)).dtype
"""docs/training.md describes the fields."""


def _read_file(path: Path) -> NDArray[np.void]:
    with open(path, "rb") as file:
        try:
            samples: NDArray[np.void] = np.load(file)
        # A damaged header can raise almost anything, since NumPy parses it as Python.
        except Exception as error:
            raise SampleError(f"{path} is cut off, or is no file of samples") from error
    if not isinstance(samples, np.ndarray) or samples.ndim != 1 or samples.dtype != DTYPE:
        raise SampleError(f"{path} does not have the fields of this version's samples")
    return samples


def read(*paths: str | os.PathLike[str]) -> NDArray[np.void]:
    """The samples of these files, and of all the files of these training folders, in order."""
    files = []
    for path in map(Path, paths):
        folder = path / "samples" if (path / "samples").is_dir() else path
        found = sorted(folder.glob("*.npy")) if path.is_dir() else [path]
        if not found:
            raise SampleError(f"{path} holds no samples")
        files += found
    return np.concatenate([np.empty(0, DTYPE), *map(_read_file, files)])


def _as_bytes(samples: NDArray[np.void]) -> bytes:
    array = np.atleast_1d(samples)
    if array.ndim != 1 or array.dtype != DTYPE:
        raise ShapeError("expected one row of samples, with all their fields")
    return array.tobytes()


def boards(samples: NDArray[np.void], variant: str) -> list[Board]:
    fens = _core.sample_fens(_as_bytes(samples), Board(variant=variant))
    return [Board(fen, variant) for fen in fens]
