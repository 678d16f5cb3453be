"""Engines: Tertius in this process, or any UCI3 engine as a child process."""

from __future__ import annotations

import math
import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from ._board import Board
from ._core import Move
from ._in_process import InProcess
from ._search import Backend, Info, Option, OptionValue, SearchResult, go_limits
from ._uci import MANAGED_OPTIONS, Uci
from .errors import EngineError, EngineTerminatedError, EngineTimeoutError

__all__ = ["Analysis", "Engine", "EngineError", "EngineTerminatedError", "EngineTimeoutError",
           "Info", "Option", "SearchResult"]


class _Run:
    """One search. All but stop() is called with the engine's lock held."""

    def __init__(self, backend: Backend, is_analysis: bool) -> None:
        self.backend, self.is_analysis = backend, is_analysis
        self.process = os.getpid()
        self.must_stop = False
        self.unread: deque[Info] = deque(maxlen=None if is_analysis else 0)
        self.lines: dict[int, Info] = {}
        self.end: SearchResult | EngineError | None = None

    def stop(self) -> None:
        self.must_stop = True
        if self.end is None and self.process == os.getpid():
            self.backend.stop()

    def advance(self) -> None:
        if self.process != os.getpid():
            self.end = EngineError("the search belongs to another process")
            return
        if self.must_stop:
            self.backend.stop()  # the first stop() may have come before the start
        try:
            found = self.backend.next()
        except EngineError as error:
            self.end = error
            return
        if isinstance(found, Info):
            self.unread.append(found)
            self.lines[found.multipv] = found
        elif found is None:
            self.end = EngineError("the search was interrupted")
        else:
            lines = tuple(self.lines[rank] for rank in sorted(self.lines))
            best = next((line for line in lines if line.pv[:1] in ((found,), ())), Info())
            self.end = replace(SearchResult(**vars(best), move=found, lines=lines),
                               pv=best.pv or (found,))

    def finish(self) -> None:
        while self.end is None:
            self.advance()

    @contextmanager
    def stopped_if_interrupted(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.stop()
            self.finish()
            raise

    def result(self) -> SearchResult:
        with self.stopped_if_interrupted():
            self.finish()
        if isinstance(self.end, EngineError):
            raise self.end
        assert self.end
        return self.end


class Analysis:
    """A search that goes on in the background, and gives each Info as it is iterated.

    It stops at its limit, at stop(), when it is left or dropped, or at the engine's next call.
    """

    def __init__(self, engine: Engine, run: _Run) -> None:
        self._engine, self._run = engine, run

    @property
    def info(self) -> Info:
        """The best line so far, of those that have been iterated or waited for."""
        return self._run.lines.get(1, Info())

    def stop(self) -> None:
        """From any thread."""
        self._run.stop()

    def wait(self) -> SearchResult:
        with self._engine._lock:
            return self._run.result()

    def __iter__(self) -> Analysis:
        return self

    def __next__(self) -> Info:
        run = self._run
        with self._engine._lock, run.stopped_if_interrupted():
            while not run.unread and run.end is None:
                run.advance()
            if run.unread:
                return run.unread.popleft()
        run.result()
        raise StopIteration

    def __enter__(self) -> Analysis:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self.stop()
        with suppress(*([EngineError] if kind else [])):
            self.wait()

    def __del__(self) -> None:
        self.stop()


class Engine:
    """Threads that share an engine take turns.

    A copy, an unpickled engine, and the engine in a forked process are new engines with the same
    options.
    """

    def __init__(self, options: Mapping[str, OptionValue] | None = None) -> None:
        self._open(InProcess, options or {})

    @classmethod
    def popen(cls, command: str | os.PathLike[str] | Sequence[str | os.PathLike[str]],
              options: Mapping[str, OptionValue] | None = None, *, timeout: float = 20,
              **popen_args: Any) -> Engine:
        """Starts a program, with no shell. `popen_args`, such as cwd, go to subprocess.Popen.

        An engine that is `timeout` seconds late with any answer is ended.
        """
        words = [command] if isinstance(command, (str, os.PathLike)) else command
        if not words or not 0 < timeout < math.inf:
            raise ValueError("an engine needs a command, and a timeout above 0")
        engine = cls.__new__(cls)
        engine._open(partial(Uci, [os.fspath(word) for word in words], timeout, popen_args),
                     options or {})
        return engine

    def _open(self, make_backend: Callable[[], Backend],
              options: Mapping[str, OptionValue]) -> None:
        self._make_backend, self._backend = make_backend, make_backend()
        self._process, self._lock = os.getpid(), threading.RLock()
        self._settings: dict[str, str] = {}
        self._is_multipv_overridden = False
        self._run: _Run | None = None
        self._is_closed = False
        try:
            self.configure(options)
        except BaseException:
            self.close()
            raise

    @property
    def id(self) -> Mapping[str, str]:
        return self._backend.id

    @property
    def options(self) -> Mapping[str, Option]:
        return self._backend.options

    @contextmanager
    def _turn(self) -> Iterator[Backend]:
        if self._process != os.getpid() and not self._is_closed:
            self._open(self._make_backend, self._settings)
        if (run := self._run) and run.is_analysis:
            run.stop()
        with self._lock:
            if self._is_closed:
                raise EngineTerminatedError("the engine has been closed")
            if self._run:
                self._run.stop()
                self._run.finish()
                self._run = None
            yield self._backend

    def _option(self, name: str) -> Option:
        if name.lower() in map(str.lower, MANAGED_OPTIONS):
            raise EngineError(f"{name} is not set by hand: it follows from the board and the call")
        for option in self.options.values():
            if option.name.lower() == name.lower():
                return option
        raise EngineError(f"the engine has no option {name!r}")

    def _setting(self, option: Option) -> str:
        return self._settings.get(option.name, option._text(option.default))

    def configure(self, options: Mapping[str, OptionValue]) -> None:
        """Sets all the options or none. A button's value is ignored."""
        wanted = {(option := self._option(name)): option._text(value)
                  for name, value in options.items()}
        with self._turn() as backend:
            changed: list[Option] = []
            try:
                for option, text in wanted.items():
                    backend.set_option(option.name, text)
                    changed += [option] if option.type != "button" else []
            except EngineError:
                for option in changed:
                    backend.set_option(option.name, self._setting(option))
                raise
            self._settings.update((option.name, wanted[option]) for option in changed)

    def new_game(self) -> None:
        """Forgets earlier searches."""
        with self._turn() as backend:
            backend.new_game()

    def evaluate(self, board: Board) -> tuple[int, int, int]:
        """The static values of white, red and black, in centipawns."""
        with self._turn() as backend:
            return backend.evaluate(board)

    def search(self, board: Board, *, time: float | None = None, depth: int | None = None,
               nodes: int | None = None, mate: int | None = None,
               clocks: Sequence[float] | None = None, increments: Sequence[float] | None = None,
               moves_to_go: int | None = None, root_moves: Iterable[Move] | None = None,
               multipv: int | None = None) -> SearchResult:
        """Searches until the first limit. Times are in seconds, and by white, red and black."""
        limits = go_limits(time, depth, nodes, mate, clocks, increments, moves_to_go)
        if not limits:
            raise ValueError("a search needs time, depth, nodes, mate or clocks; see analysis()")
        with self._turn():
            return self._start(board, limits, root_moves, multipv, is_analysis=False).result()

    def analysis(self, board: Board, *, time: float | None = None, depth: int | None = None,
                 nodes: int | None = None, mate: int | None = None,
                 root_moves: Iterable[Move] | None = None, multipv: int | None = None) -> Analysis:
        """Starts a search, which needs no limit, and returns at once."""
        limits = go_limits(time, depth, nodes, mate, None, None, None)
        with self._turn():
            return Analysis(self, self._start(board, limits, root_moves, multipv, is_analysis=True))

    def _start(self, board: Board, limits: dict[str, int], root_moves: Iterable[Move] | None,
               multipv: int | None, *, is_analysis: bool) -> _Run:
        if not isinstance(board, Board):
            raise TypeError(f"expected a Board, not {type(board).__name__}")
        moves = tuple(dict.fromkeys(board.parse_uci(board.uci(move)) for move in root_moves or ()))
        if Move.resign() in moves or (root_moves is not None and not moves):
            raise ValueError("root_moves must hold one or more legal moves")
        self._set_multipv(multipv)
        run = self._run = _Run(self._backend, is_analysis)
        outcome = board.outcome()
        if outcome and not board.legal_moves:
            run.end = SearchResult(points=outcome.points)
        else:
            with run.stopped_if_interrupted():
                self._backend.start(board.copy(), limits, moves)
        return run

    def _set_multipv(self, multipv: int | None) -> None:
        if multipv == 1 and "MultiPV" not in self.options:
            return
        if multipv is not None or self._is_multipv_overridden:
            option = self._option("MultiPV")
            self._backend.set_option(
                option.name, self._setting(option) if multipv is None else option._text(multipv))
            self._is_multipv_overridden = multipv is not None

    def close(self) -> None:
        """Stops any search, and frees the engine's memory or ends its process."""
        if self._process != os.getpid():
            self._is_closed = True
            return
        if run := self._run:
            run.stop()
        with self._lock:
            if self._run and self._run.end is None:
                self._run.end = EngineTerminatedError("the engine has been closed")
            if not self._is_closed:
                self._is_closed = True
                self._backend.close()

    quit = close

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> tuple[Callable[[], Backend], dict[str, str]]:
        return self._make_backend, self._settings

    def __setstate__(self, state: tuple[Callable[[], Backend], dict[str, str]]) -> None:
        self._open(*state)

    def __repr__(self) -> str:
        return f"<Engine {self.id.get('name', '?')}>"
