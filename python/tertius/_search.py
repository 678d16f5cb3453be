"""What goes to an engine and what comes back, whichever process it is in."""

from __future__ import annotations

import math
import operator
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, Union

from ._board import Board, Points
from ._core import Move
from ._squares import COLOR_NAMES
from .errors import EngineError

OptionValue = Union[str, int, bool, "os.PathLike[str]", None]


@dataclass(frozen=True)
class Option:
    name: str
    type: str
    """check, spin, combo, button or string."""
    default: str | int | bool | None
    min: int | None
    max: int | None
    var: tuple[str, ...]

    @classmethod
    def _declared(cls, name: str, kind: str, default: str | None, least: int | None,
                  most: int | None, choices: Iterable[str]) -> Option:
        if kind == "spin":
            return cls(name, kind, int(default or 0), least, most, ())
        text = "" if default == "<empty>" else default
        return cls(name, kind, str(text).lower() == "true" if kind == "check" else text, None, None,
                   tuple(choices))

    def _text(self, value: OptionValue) -> str:
        """The value as the protocol writes it, if the option takes it."""
        text = "" if value is None or self.type == "button" else str(
            os.fspath(value) if isinstance(value, os.PathLike) else value)
        choices = ("true", "false") if self.type == "check" else self.var
        if choices:
            for choice in choices:
                if choice.lower() == text.lower():
                    return choice
            raise EngineError(f"{self.name} takes {' or '.join(choices)}, not {value!r}")
        if self.type == "spin" and not self._is_in_range(text):
            raise EngineError(
                f"{self.name} takes a whole number from {self.min} to {self.max}, not {value!r}")
        if any(character in text for character in "\0\r\n"):
            raise EngineError(f"{self.name} takes one line of text, not {value!r}")
        return text

    def _is_in_range(self, text: str) -> bool:
        return (text.isascii() and text.removeprefix("-").isdigit()
                and (self.min is None or int(text) >= self.min)
                and (self.max is None or int(text) <= self.max))


@dataclass(frozen=True)
class Info:
    """One line of analysis. What an engine does not report is None."""

    pv: tuple[Move, ...] = ()
    multipv: int = 1
    score: int | None = None
    """Centipawns for the player to move, unless there is a mate."""
    mate: int | None = None
    """A win in so many own moves. It is negative for a forced 0 points."""
    points: Points | None = None
    """What white, red and black expect."""
    depth: int | None = None
    seldepth: int | None = None
    nodes: int | None = None
    time: float | None = None
    hashfull: int | None = None


@dataclass(frozen=True)
class SearchResult(Info):
    """The best move, with the last line that began with it."""

    move: Move | None = None
    """None only if there is no legal move."""
    lines: tuple[Info, ...] = ()
    """The last line of each rank, from the best."""


def points_of(thousandths: Iterable[int]) -> Points:
    white, red, black = (points / 1000 for points in thousandths)
    return white, red, black


_GREATEST_LIMIT = 2**62


def _count(name: str, count: int) -> int:
    if operator.index(count) < 1:
        raise ValueError(f"{name} must be at least 1, not {count}")
    return min(operator.index(count), _GREATEST_LIMIT)


def _milliseconds(name: str, seconds: float) -> int:
    if not math.isfinite(seconds) or (seconds < 0 and name != "clocks"):
        raise ValueError(f"{name} must be a number of seconds, not {seconds}")
    return max(0, round(min(1000 * seconds, _GREATEST_LIMIT)))


def go_limits(time: float | None, depth: int | None, nodes: int | None, mate: int | None,
              clocks: Sequence[float] | None, increments: Sequence[float] | None,
              moves_to_go: int | None) -> dict[str, int]:
    """By the names and in the units of the protocol's `go`."""
    if clocks is None and (increments is not None or moves_to_go is not None):
        raise ValueError("increments and moves_to_go need clocks")
    counts = {"depth": depth, "nodes": nodes, "mate": mate, "moves_to_go": moves_to_go}
    limits = {name.replace("_", ""): _count(name, count)
              for name, count in counts.items() if count is not None}
    if time is not None:
        limits["movetime"] = _milliseconds("time", time)
    for name, suffix, times in (("clocks", "time", clocks), ("increments", "inc", increments)):
        if times is None:
            continue
        if len(times) != len(COLOR_NAMES):
            raise ValueError(f"{name} needs a time for each of white, red and black")
        for color, seconds in zip(COLOR_NAMES, times):
            limits[color[0] + suffix] = _milliseconds(name, seconds)
    return limits


class Backend(Protocol):
    """Used by one thread at a time, except for stop(). Arguments have been checked."""

    id: dict[str, str]
    options: dict[str, Option]

    def set_option(self, name: str, text: str) -> None: ...

    def new_game(self) -> None: ...

    def evaluate(self, board: Board) -> tuple[int, int, int]: ...

    def start(self, board: Board, limits: dict[str, int], root_moves: tuple[Move, ...]) -> None:
        """The board has a legal move, and is the backend's to keep."""

    def next(self) -> Info | Move | None:
        """Waits for the next line, or at last for the best move. None if there is no search."""

    def stop(self) -> None: ...

    def close(self) -> None: ...
