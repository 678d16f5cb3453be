"""Game records, with their variations and comments. `print(game, end="\\n\\n")` writes one."""

from __future__ import annotations

import codecs
import io
import os
import weakref
from collections.abc import Callable, Iterator
from typing import IO, TYPE_CHECKING, Any

from . import _core
from ._game import ChildNode, Game, GameNode, game_of
from .errors import RecordError

if TYPE_CHECKING:
    from ._core import _Reading

__all__ = ["NAG_BLUNDER", "NAG_BRILLIANT_MOVE", "NAG_DUBIOUS_MOVE", "NAG_GOOD_MOVE", "NAG_MISTAKE",
           "NAG_SPECULATIVE_MOVE", "ChildNode", "Game", "GameNode", "RecordError", "read_game",
           "read_games", "read_headers"]

(NAG_GOOD_MOVE, NAG_MISTAKE, NAG_BRILLIANT_MOVE, NAG_BLUNDER, NAG_SPECULATIVE_MOVE,
 NAG_DUBIOUS_MOVE) = range(1, 7)

# Where seeking is cheap, unlike in a compressed file.
_RANDOM_ACCESS = (io.BufferedReader, io.BufferedRandom, io.FileIO, io.BytesIO, io.StringIO)


def _stream_of(handle: IO[Any]) -> IO[Any]:
    """A plain open() knows nothing of the file, so the library gets its bytes and decodes them."""
    if not isinstance(handle, io.TextIOWrapper) or codecs.lookup(handle.encoding).name != "utf-8":
        return handle
    if not handle.seekable():
        try:
            handle.reconfigure(encoding=handle.encoding, errors=handle.errors)
        except io.UnsupportedOperation:  # it has been read from, and may have buffered text
            return handle
    return handle.buffer


class _Cursor:
    """The library reads ahead, so its reader lives on between the calls with one handle.

    Where it can, it reads one more game than is asked for, and leaves the handle at the start of
    that one. It holds no reference to the handle.
    """

    def __init__(self, handle: IO[Any], rules: tuple[str, bool]) -> None:
        self.reader = _core.Reader(*rules)
        self.rules = rules
        self.left_at = handle.tell() if handle.seekable() else None
        if self.left_at is not None:
            handle.seek(self.left_at)  # drops what a text handle has buffered
        self.read_up_to = self.left_at or 0
        self.waiting: _Reading | None = None
        self.unpassed = bytearray()  # what the reader has been given, from `offset` on
        self.offset = 0

    def has_been_moved(self, handle: IO[Any]) -> bool:
        return self.left_at is not None and self.left_at != handle.tell()

    def next(self, handle: IO[Any]) -> _Reading:
        stream = _stream_of(handle)
        if self.left_at is None or not isinstance(stream, _RANDOM_ACCESS):
            reading = self.reader.next(lambda size: _read(stream, size))
            self.left_at = None if self.left_at is None else handle.tell()
            return reading

        def read(size: int) -> bytes:
            self.unpassed += (data := _read(stream, size))
            return data

        stream.seek(self.read_up_to)
        reading = self.waiting or self.reader.next(read)
        self.waiting = self.reader.next(read)
        self.read_up_to = stream.tell()
        passed = self.unpassed[:self.waiting[0] - self.offset]
        del self.unpassed[:len(passed)]
        self.offset += len(passed)
        self.left_at += len(passed.decode() if isinstance(stream, io.StringIO) else passed)
        if self.waiting[2] is None:
            self.left_at = self.read_up_to
        handle.seek(self.left_at)
        return reading


def _read(stream: IO[Any], size: int) -> bytes:
    data = stream.read(size // 4)  # a character may take 4 bytes
    return data.encode() if isinstance(data, str) else bytes(data)


_cursors: weakref.WeakKeyDictionary[IO[Any], _Cursor] = weakref.WeakKeyDictionary()


def read_game(handle: IO[Any], *, variant: str = "classic", chess960: bool = False) -> Game | None:
    """The next game of an open file, text or binary, or None at its end.

    A bad game raises RecordError, and the next call goes on after it. `variant` and `chess960` are
    the rules of games that have no header Variant.
    """
    if not hasattr(handle, "read"):
        raise TypeError(f"read_game takes an open file, not {type(handle).__name__}")
    cursor = _cursors.get(handle)
    if not cursor or cursor.has_been_moved(handle):
        cursor = _Cursor(handle, (variant, chess960))
    if cursor.rules != (variant, chess960):
        raise ValueError("variant and chess960 cannot change in the middle of a file")
    _cursors.pop(handle, None)  # it is of no use after the end or a failure
    _, line, found = cursor.next(handle)
    if found is None:
        return None
    _cursors[handle] = cursor
    if isinstance(found, str):
        error = RecordError(f"line {line}: {found}")
        error.line = line
        raise error
    return game_of(*found)


def read_headers(handle: IO[Any], *, variant: str = "classic",
                 chess960: bool = False) -> dict[str, str] | None:
    game = read_game(handle, variant=variant, chess960=chess960)
    return game.headers if game else None


def read_games(source: str | os.PathLike[str] | IO[Any], *, variant: str = "classic",
               chess960: bool = False,
               on_error: Callable[[RecordError], object] | None = None) -> Iterator[Game]:
    """Every game of a path or an open file. A bad one raises, or goes to `on_error` if given."""
    if isinstance(source, (str, os.PathLike)):
        with open(source, "rb") as file:
            yield from read_games(file, variant=variant, chess960=chess960, on_error=on_error)
        return
    while True:
        try:
            game = read_game(source, variant=variant, chess960=chess960)
        except RecordError as error:
            if on_error is None:
                raise
            on_error(error)
            continue
        if game is None:
            return
        yield game
