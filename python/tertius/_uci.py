"""Any UCI3 engine, as a child process."""

from __future__ import annotations

import math
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ._board import Board
from ._child import Child
from ._core import Move
from ._search import Info, Option, points_of
from ._squares import COLOR_NAMES
from .errors import EngineError, EngineTerminatedError, EngineTimeoutError

MANAGED_OPTIONS = ("UCI_Variant", "UCI_Chess960", "UCI_ShowPoints", "Ponder")
_REPLIES = ("id", "option", "uciok", "readyok", "info", "bestmove", "eval")


def split_reply(line: str) -> tuple[str, list[str]]:
    """Unknown words before the first reply are skipped, as the protocol says."""
    words = line.split()
    for index, word in enumerate(words):
        if word in _REPLIES:
            return word, words[index + 1:]
    return "", []


def _numbers_after(words: list[str], name: str, count: int) -> list[int]:
    with suppress(ValueError):
        first = words.index(name) + 1
        numbers = [int(word) for word in words[first:first + count]]
        if len(numbers) == count:
            return numbers
    return []


def _number_after(words: list[str], name: str) -> int | None:
    return next(iter(_numbers_after(words, name, 1)), None)


def parse_option(words: list[str]) -> Option | None:
    found = re.fullmatch(r"name (.+?) type (check|spin|combo|button|string)( .*)?", " ".join(words))
    if not found:
        return None
    name, kind, rest = found.groups("")
    if kind == "string":
        return Option._declared(name, kind, rest.removeprefix(" default").strip(), None, None, ())
    parts = re.split(r" (default|min|max|var)(?= |$)", rest)
    fields = [(key, value.strip()) for key, value in zip(parts[1::2], parts[2::2])]
    with suppress(ValueError):
        return Option._declared(name, kind, dict(fields).get("default"),
                                _number_after(rest.split(), "min"),
                                _number_after(rest.split(), "max"),
                                (value for key, value in fields if key == "var"))
    return None


def _legal_start(board: Board, words: list[str]) -> tuple[Move, ...]:
    moves = []
    with suppress(ValueError):
        for word in words:
            moves.append(board.push_uci(word))
    for _ in moves:
        board.pop()
    return tuple(moves)


def parse_info(words: list[str], board: Board) -> Info | None:
    """None unless it has a line or a score."""
    if "string" in words:
        words = words[:words.index("string")]
    if "pv" not in words and "score" not in words:
        return None
    points, milliseconds = _numbers_after(words, "points", 3), _number_after(words, "time")
    return Info(pv=_legal_start(board, words[words.index("pv") + 1:]) if "pv" in words else (),
                multipv=_number_after(words, "multipv") or 1,
                score=_number_after(words, "cp"), mate=_number_after(words, "mate"),
                points=points_of(points) if points else None,
                depth=_number_after(words, "depth"), seldepth=_number_after(words, "seldepth"),
                nodes=_number_after(words, "nodes"), hashfull=_number_after(words, "hashfull"),
                time=None if milliseconds is None else milliseconds / 1000)


def _position_command(board: Board) -> str:
    root = board.root()
    start = "startpos" if root == Board(variant=board.variant) else f"fen {root.fen()}"
    moves = " ".join(map(str, board.move_stack))
    return f"position {start}" + (f" moves {moves}" if moves else "")


class Uci:
    def __init__(self, command: Sequence[str], timeout: float, popen_args: dict[str, Any]) -> None:
        self.id: dict[str, str] = {}
        self.options: dict[str, Option] = {}
        self._timeout = timeout
        self._rules = {"UCI_Variant": "classic", "UCI_Chess960": "false"}
        self._owed_readyoks = 0
        self._board: Board | None = None  # while it searches
        self._may_send_stop = self._is_stopping = False
        self._patience = math.inf  # the seconds that next() will still spend on the best move
        self._counted_until = 0.0
        self._child = Child(command, timeout, popen_args)
        try:
            self._shake_hands()
        except BaseException:
            self._child.close()
            raise

    def _shake_hands(self) -> None:
        self._child.send("uci")
        for reply, words in map(split_reply, self._child.lines_until_timeout("uciok")):
            if reply == "uciok":
                break
            if reply == "id" and words:
                self.id[words[0]] = " ".join(words[1:])
            if reply == "option" and (option := parse_option(words)):
                self.options[option.name] = option
        for name in self._rules.keys() & self.options.keys():
            self._rules[name] = str(self.options[name].default).lower()
        if "UCI_ShowPoints" in self.options:
            self.set_option("UCI_ShowPoints", "true")

    def _ping(self) -> None:
        self._child.send("isready")
        self._owed_readyoks += 1

    def _ask(self, command: str) -> dict[str, list[str]]:
        """Waits until the command is done, and gives the last reply of each kind."""
        self._child.send(command)
        self._ping()
        replies, refusal = {}, ""
        for reply, words in map(split_reply, self._child.lines_until_timeout("readyok")):
            replies[reply] = words
            if reply == "info" and words[:2] == ["string", "error:"]:
                refusal = " ".join(words[2:])
            self._owed_readyoks -= reply == "readyok"
            if not self._owed_readyoks:
                break
        if refusal:
            raise EngineError(refusal)
        return replies

    def set_option(self, name: str, text: str) -> None:
        value = "" if self.options[name].type == "button" else f" value {text or '<empty>'}"
        self._ask(f"setoption name {name}{value}")

    def new_game(self) -> None:
        self._ask("ucinewgame")

    def _set_position(self, board: Board) -> None:
        wanted = {"UCI_Variant": board.variant, "UCI_Chess960": str(board.chess960).lower()}
        for name, value in wanted.items():
            if value != self._rules[name]:
                if name not in self.options:
                    raise EngineError(f"the engine has no option {name} to set to {value}")
                self.set_option(name, self.options[name]._text(value))
                self._rules[name] = value
        self._ask(_position_command(board))

    def evaluate(self, board: Board) -> tuple[int, int, int]:
        self._set_position(board)
        words = self._ask("eval").get("eval", [])
        white, red, black = (_number_after(words, name[0]) for name in COLOR_NAMES)
        if white is None or red is None or black is None:
            raise EngineError("the engine does not answer eval")
        return white, red, black

    def start(self, board: Board, limits: dict[str, int], root_moves: tuple[Move, ...]) -> None:
        self._set_position(board)
        words = [f"{name} {value}" for name, value in limits.items()] or ["infinite"]
        if root_moves:
            words += ["searchmoves", *map(board.uci, root_moves)]
        clock = COLOR_NAMES[board.turn][0] + "time"
        allowed = min(limits.get("movetime", math.inf), limits.get(clock, math.inf))
        self._patience = allowed / 1000 + self._timeout
        self._may_send_stop = self._is_stopping = False
        try:
            self._board = board
            self._child.send("go " + " ".join(words))
        finally:
            self._may_send_stop = True

    def next(self) -> Info | Move | None:
        self._counted_until = time.monotonic()
        while self._board:
            reply, words = split_reply(self._next_line())
            if reply == "readyok" and self._owed_readyoks:
                self._owed_readyoks -= 1
            if reply == "info" and (info := parse_info(words, self._board)):
                self._count_time()
                return info
            if reply == "bestmove":
                best, self._board = _legal_start(self._board, words[:1]), None
                if not best or best[0] == Move.resign():
                    self._child.fail(EngineTerminatedError,
                                     f"gave the illegal move {' '.join(words[:1])!r}")
                return best[0]
        return None

    def _count_time(self) -> float:
        began, self._counted_until = self._counted_until, time.monotonic()
        spent = min(self._counted_until - began, 1)  # more means that we were suspended
        self._patience -= spent
        return spent

    def _next_line(self) -> str:
        """A search with no time limit may be silent for long, if it answers isready meanwhile."""
        silence = 0.0
        while True:
            if self._is_stopping:
                self._patience = min(self._patience, self._timeout)
            if self._patience <= 0:
                self._child.fail(EngineTimeoutError, f"is {self._timeout:g} s late with its move")
            if self._patience == math.inf and silence > self._timeout / 2:
                if not self._owed_readyoks:
                    self._ping()
                if silence > self._timeout:
                    self._child.fail(EngineTimeoutError, f"has hung for {self._timeout:g} s")
            line = self._child.receive()
            silence += self._count_time()
            if line:
                return line

    def stop(self) -> None:
        if self._board and self._may_send_stop:
            self._may_send_stop, self._is_stopping = False, True
            self._child.try_to_send("stop")

    def close(self) -> None:
        self._child.close()
