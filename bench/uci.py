"""Drives a UCI or UCI3 engine for the measurements in this folder."""

from __future__ import annotations

import os
import platform
import re
import subprocess
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class EngineError(Exception):
    """The engine reported an error or went away."""


@dataclass(frozen=True)
class Info:
    """One `info` line of a search."""

    depth: int
    nodes: int
    seconds: float  # by our own clock, which is finer than the line's milliseconds


@dataclass(frozen=True)
class Work:
    """So many nodes or leaves in so much time."""

    count: int
    seconds: float

    @property
    def rate(self) -> float:
        return self.count / self.seconds


def number_after(line: str, key: str) -> int:
    words = line.split()
    return int(words[words.index(key) + 1])


class Engine:
    """A running engine. Use it in a `with` block."""

    def __init__(self, command: str, options: Mapping[str, object] | None = None) -> None:
        start = time.perf_counter()
        self.command = command
        self.process = subprocess.Popen([command], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        stderr=subprocess.STDOUT, text=True)
        self.greeting = self.ask("uci", "uciok")
        self.start_seconds = time.perf_counter() - start
        for name, value in (options or {}).items():
            self.send(f"setoption name {name} value {value}")
        self.time_of("")

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def send(self, lines: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(lines + "\n")
        self.process.stdin.flush()

    def read(self) -> str:
        assert self.process.stdout
        line = self.process.stdout.readline()
        if not line or line.startswith("info string error"):
            raise EngineError(f"{self.command}: {line.strip() or 'it has exited'}")
        return line.rstrip()

    def ask(self, lines: str, last: str) -> list[str]:
        """Sends the lines, and reads up to one whose start matches the pattern `last`."""
        self.send(lines)
        answer = [self.read()]
        while not re.match(last, answer[-1]):
            answer.append(self.read())
        return answer

    def time_of(self, lines: str) -> float:
        """The seconds that commands without an answer take."""
        start = time.perf_counter()
        self.ask(lines + "\nisready", "readyok")
        return time.perf_counter() - start

    def choices(self, option: str) -> list[str]:
        line = next(line for line in self.greeting if line.startswith(f"option name {option} "))
        return line.split(" var ")[1:]

    def algorithms(self) -> list[str]:
        return [name for name in self.choices("Algorithm") if name != "auto"]

    def perft(self, position: str, depth: int) -> Work:
        self.time_of(f"position {position}")
        start = time.perf_counter()
        total = self.ask(f"go perft {depth}", "Nodes searched")[-1]
        return Work(int(total.split()[-1]), time.perf_counter() - start)

    def search(self, limits: str) -> list[Info]:
        """The main lines of a search, in order."""
        start = time.perf_counter()
        self.send(f"go {limits}")
        infos = []
        while not (line := self.read()).startswith("bestmove"):
            if " multipv 1 " in line:
                infos.append(Info(number_after(line, "depth"), number_after(line, "nodes"),
                                  time.perf_counter() - start))
        return infos

    def bench(self, depth: str = "") -> Work:
        nodes, _, rate, _ = self.ask(f"bench {depth}", r"\d+ nodes \d+ nps")[-1].split()
        return Work(int(nodes), int(nodes) / int(rate))

    def memory_mib(self, field: str = "VmHWM") -> float:
        """Peak resident memory, or with "VmRSS" the present. Linux only."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return number_after(status, field + ":") / 1024


def build_engine(directory: Path | None = None, c_flags: str = "") -> str:
    """Builds the engine as a user would, and returns its path."""
    directory = directory or Path(os.environ.get("TERTIUS_BUILD", ROOT / "build"))
    flags = {"CFLAGS": c_flags} if c_flags else {}
    subprocess.run([ROOT / "scripts/run", "--version"], check=True, stdout=subprocess.DEVNULL,
                   env={**os.environ, **flags, "TERTIUS_BUILD": str(directory)})
    return str(directory / "engine/protocol/tertius")


def describe_machine(engine: str) -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text() if cpuinfo.exists() else "")
    version = subprocess.check_output([engine, "--version"], text=True).strip()
    return f"{version} on {model[1] if model else platform.machine()}, {os.cpu_count()} cores"
