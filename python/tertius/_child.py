"""A child process that is spoken to in lines, never without a time limit."""

from __future__ import annotations

import os
import selectors
import signal
import subprocess
import time
import weakref
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import IO, Any, NoReturn

from .errors import EngineError, EngineTerminatedError, EngineTimeoutError

_LONGEST_LINE = 1 << 20
_SECONDS_TO_QUIT = 1.0
_GLANCE = 0.05  # how often to look whether it lives, since its own children may hold the pipe


def _end(process: subprocess.Popen[bytes], parent: int) -> None:
    """It closes the pipes and reaps the process. A fork has only the pipes."""
    with process:
        if os.getpid() == parent:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


def _is_ready(pipe: IO[bytes], event: int, seconds: float) -> bool:
    with selectors.DefaultSelector() as selector:
        selector.register(pipe, event)
        return bool(selector.select(seconds))


class Child:
    """It has a session of its own, so that Ctrl-C spares it and its children end with it."""

    def __init__(self, command: Sequence[str], timeout: float, popen_args: dict[str, Any]) -> None:
        self._process: subprocess.Popen[bytes] = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0,
            start_new_session=True, **popen_args)
        self._end = weakref.finalize(self, _end, self._process, os.getpid())
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        os.set_blocking(self._input.fileno(), False)
        self._name, self._timeout = command[0], timeout
        self._unread = bytearray()

    def fail(self, kind: type[EngineError], fault: str) -> NoReturn:
        self._end()
        raise kind(f"the engine {self._name} {fault}")

    def _died(self) -> NoReturn:
        self._wait_and_end()
        self.fail(EngineTerminatedError, f"has ended with status {self._process.returncode}")

    def send(self, line: str) -> None:
        if not self._end.alive:
            self._died()
        rest = os.fsencode(line + "\n")
        try:
            while rest := rest[self._input.write(rest) or 0:]:
                if not _is_ready(self._input, selectors.EVENT_WRITE, self._timeout):
                    self.fail(EngineTimeoutError, f"has read nothing for {self._timeout:g} s")
        except BrokenPipeError:
            self._died()
        except BaseException:
            self._end()  # it may have half a line
            raise

    def try_to_send(self, line: str) -> None:
        """For a short line, from any thread. The next receive() finds out if it failed."""
        with suppress(OSError, ValueError):
            self._input.write(os.fsencode(line + "\n"))

    def receive(self) -> str | None:
        """The next line, or None after a moment without a whole one."""
        if b"\n" not in self._unread:
            self._read()
        length = self._unread.find(b"\n") + 1
        line = self._unread[:length].decode("utf-8-sig", "replace")
        del self._unread[:length]
        return line if length else None

    def _read(self) -> None:
        if not self._end.alive:
            self._died()
        if len(self._unread) > _LONGEST_LINE:
            self.fail(EngineTerminatedError, "wrote a line of more than 1 MiB")
        has_exited = self._process.poll() is not None
        if _is_ready(self._output, selectors.EVENT_READ, _GLANCE):
            data = self._output.read(1 << 16)
            self._unread += data.replace(b"\r", b"\n")
            has_exited = not data
        if has_exited:
            self._died()

    def lines_until_timeout(self, awaited: str) -> Iterator[str]:
        """Lines for as long as it may take to say what is awaited."""
        deadline = time.monotonic() + self._timeout
        while time.monotonic() < deadline:
            if line := self.receive():
                yield line
        self.fail(EngineTimeoutError, f"did not say {awaited} within {self._timeout:g} s")

    def close(self) -> None:
        self.try_to_send("quit")
        self._wait_and_end()

    def _wait_and_end(self) -> None:
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_SECONDS_TO_QUIT)
        finally:
            self._end()
