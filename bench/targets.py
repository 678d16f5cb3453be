"""The speed, memory and start-up targets. Each function takes one sample of its figures."""

import os
import re
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from uci import ROOT, Engine, Work, build_engine

OTHER_GOALS = ["atomic", "antichess", "extinction"]

# Well-known perft positions of two-player chess, for Stockfish.
CHESS_MIDDLEGAMES = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
]


@dataclass(frozen=True)
class Programs:
    tertius: str
    stockfish: str
    previous: Optional[str]


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    target: float
    detail: str  # what the value was worked out from
    aim: Optional[float] = None
    at_most: bool = False

    @property
    def is_met(self) -> bool:
        return self.value <= self.target if self.at_most else self.value >= self.target


def rate_ratio(name: str, ours: float, base: float, target: float,
               aim: Optional[float] = None) -> Figure:
    return Figure(name, ours / base, target, f"{ours / 1e6:.2f} / {base / 1e6:.2f} M/s", aim)


def time_ratio(name: str, ours: float, base: float, target: float) -> Figure:
    detail = f"{ours * 1000:.1f} / {base * 1000:.1f} ms"
    return Figure(name, ours / base, target, detail, at_most=True)


def perft_from_start(command: str, options: Optional[dict[str, str]] = None) -> Work:
    with Engine(command, options) as engine:
        return engine.perft("startpos", 6)


def perft_of_middlegames(command: str, fens: list[str]) -> Work:
    with Engine(command) as engine:
        works = [engine.perft(f"fen {fen}", 5) for fen in fens]
    return Work(sum(work.count for work in works), sum(work.seconds for work in works))


def bench_rate(command: str, options: Optional[dict[str, str]] = None, depth: str = "") -> float:
    with Engine(command, options) as engine:
        return engine.bench(depth).rate


def choices_of(programs: Programs, option: str) -> list[str]:
    with Engine(programs.tertius) as engine:
        return engine.choices(option)


def perft(programs: Programs) -> Iterator[Figure]:
    yield rate_ratio("perft 6 from the start, over Stockfish",
                     perft_from_start(programs.tertius).rate,
                     perft_from_start(programs.stockfish).rate, 3, 4)
    fens = (Path(__file__).parent / "middlegames.txt").read_text().splitlines()
    yield rate_ratio("perft 5 of middlegames, over Stockfish",
                     perft_of_middlegames(programs.tertius, fens).rate,
                     perft_of_middlegames(programs.stockfish, CHESS_MIDDLEGAMES).rate, 1.5, 3)


def depth(programs: Programs) -> Iterator[Figure]:
    unit = perft_from_start(programs.stockfish).seconds
    with Engine(programs.tertius, {"Algorithm": "paranoid", "Selective": "false"}) as engine:
        yield time_ratio("exact paranoid to depth 6, time over Stockfish's perft 6",
                         engine.search("depth 6")[-1].seconds, unit, 2)
    with Engine(programs.tertius, {"Algorithm": "paranoid"}) as engine:
        # Given longer than it is judged on, so that no depth counts that was cut short.
        infos = engine.search(f"movetime {round(3000 * unit)}")
    reached = max((info.depth for info in infos if info.seconds <= 2 * unit), default=0)
    yield Figure("paranoid plies in twice the time of Stockfish's perft 6", reached, 12,
                 f"{2000 * unit:.0f} ms")


def search(programs: Programs) -> Iterator[Figure]:
    with Engine(programs.stockfish) as engine:
        summary = engine.ask("bench 16 1 13 default depth classical", "Nodes/second")[-1]
    theirs = float(summary.split()[-1])
    yield rate_ratio("mcts nodes a second, over Stockfish", bench_rate(programs.tertius), theirs,
                     0.2)
    yield rate_ratio("paranoid nodes a second, over Stockfish",
                     bench_rate(programs.tertius, {"Algorithm": "paranoid"}, "16"), theirs, 1.8, 3)


def threads(programs: Programs) -> Iterator[Figure]:
    def rate(algorithm: str, count: int) -> float:
        with Engine(programs.tertius, {"Algorithm": algorithm, "Threads": count}) as engine:
            last = engine.search("movetime 1500")[-1]
        return last.nodes / last.seconds

    with Engine(programs.tertius) as engine:
        algorithms = engine.algorithms()
    for name in algorithms:
        yield rate_ratio(f"{name} nodes a second, two threads over one", rate(name, 2),
                         rate(name, 1), 1.8, 1.95)


def rule_sets(programs: Programs) -> Iterator[Figure]:
    others = [name for name in choices_of(programs, "UCI_Variant") if name != "classic"]
    for name in others:
        base = "kingcapture" if name in OTHER_GOALS else "classic"
        yield rate_ratio(f"{name} perft 6, over {base}",
                         perft_from_start(programs.tertius, {"UCI_Variant": name}).rate,
                         perft_from_start(programs.tertius, {"UCI_Variant": base}).rate,
                         0.5 if name in ("circe", *OTHER_GOALS) else 0.8)
    classic = bench_rate(programs.tertius)
    for name in others:
        yield rate_ratio(f"{name} bench nodes a second, over classic",
                         bench_rate(programs.tertius, {"UCI_Variant": name}), classic, 0.5, 0.7)


def native(programs: Programs) -> Iterator[Figure]:
    tuned = build_engine(ROOT / "build-native", "-march=native")
    yield rate_ratio("perft 6, default build over -march=native",
                     perft_from_start(programs.tertius).rate, perft_from_start(tuned).rate, 0.9, 1)
    yield rate_ratio("bench nodes a second, default build over -march=native",
                     bench_rate(programs.tertius), bench_rate(tuned), 0.9, 1)


def memory(programs: Programs) -> Iterator[Figure]:
    for hash_mib, count in (16, 1), (16, 2), (256, 8):
        with Engine(programs.tertius, {"Hash": hash_mib, "Threads": count}) as engine:
            engine.search("movetime 1000")
            yield Figure(f"peak MiB with Hash {hash_mib}, Threads {count}", engine.memory_mib(),
                         hash_mib + 12 + 4 * count, "after a search of 1 s", at_most=True)


def start(programs: Programs) -> Iterator[Figure]:
    with Engine(programs.tertius) as ours, Engine(programs.stockfish) as theirs:
        yield time_ratio("start to uciok, time over Stockfish", ours.start_seconds,
                         theirs.start_seconds, 1)


def count_instructions(command: str, arguments: str) -> int:
    report = subprocess.run(["valgrind", "--tool=callgrind", f"--callgrind-out-file={os.devnull}",
                             command, arguments], capture_output=True, text=True, check=True).stderr
    return int(re.findall(r"Collected : (\d+)", report)[-1])


def instructions(programs: Programs) -> Iterator[Figure]:
    """What a change, such as a new rule set, costs classic."""
    if not programs.previous:
        return
    builds = programs.tertius, programs.previous
    start_up = {build: count_instructions(build, "status") for build in builds}
    for arguments in "go perft 5", "bench 6":
        new, old = (count_instructions(build, arguments) - start_up[build] for build in builds)
        yield Figure(f"instructions for {arguments}, over the previous build", new / old, 1.02,
                     f"{new:,} / {old:,}", at_most=True)


GROUPS: dict[str, Callable[[Programs], Iterator[Figure]]] = {
    group.__name__.replace("_", "-"): group
    for group in (perft, depth, search, threads, rule_sets, native, memory, start, instructions)
}
