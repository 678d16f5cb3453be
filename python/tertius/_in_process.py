"""Tertius in this process."""

import os

from . import _core
from ._board import Board
from ._core import Move
from ._search import Info, Option, points_of


class InProcess:
    def __init__(self) -> None:
        self._engine = _core.Engine()
        self.id = {"name": f"Tertius {_core.VERSION}"}
        self.options = {fields[0]: Option._declared(*fields) for fields in _core.OPTIONS}

    def set_option(self, name: str, text: str) -> None:
        self._engine.set_option(name, os.fsencode(text))

    def new_game(self) -> None:
        self._engine.new_game()

    def evaluate(self, board: Board) -> tuple[int, int, int]:
        return self._engine.evaluate(board)

    def start(self, board: Board, limits: dict[str, int], root_moves: tuple[Move, ...]) -> None:
        self._engine.start(board, limits, root_moves)

    def next(self) -> Info | Move | None:
        if not self._engine.is_searching():
            return None
        while self._engine.wait():
            if report := self._engine.take():
                depth, seldepth, rank, score, mate, points, hashfull, nodes, time, pv = report
                return Info(tuple(pv), rank, None if mate else score, mate or None,
                            points_of(points), depth, seldepth, nodes, time / 1000, hashfull)
        return self._engine.finish()

    def stop(self) -> None:
        if engine := getattr(self, "_engine", None):
            engine.stop()

    def close(self) -> None:
        del self._engine
