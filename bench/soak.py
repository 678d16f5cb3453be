#!/usr/bin/env python3
"""Sends the engine thousands of random commands, at random moments, on 1 to 16 threads.

It fails unless each `go` gets exactly one legal `bestmove`, each `isready` one `readyok`, nothing
gets an error, and memory stays flat.
"""

import argparse
import queue
import random
import sys
import threading
import time
from collections import deque

from uci import Engine, EngineError, build_engine

PATIENCE_SECONDS = 120
CHECKPOINTS = 10
MOST_GROWTH_MIB = 2.0
LIMITS = ["infinite", "", "depth 3", "depth 99", "nodes 1", "nodes 5000", "movetime 5", "mate 2",
          "wtime 0 rtime -5 btime 1", "wtime 300 rtime 300 btime 300 winc 2 rinc 2 binc 2",
          "ponder wtime 200 rtime 200 btime 200 movestogo 5", "ponder depth 2"]


class SoakFailure(Exception):
    """The engine broke a promise."""


class Soak:
    """Each `go` is sent behind a `moves`, whose answer says what its `bestmove` may be."""

    def __init__(self, engine: Engine, guide: Engine, seed: int) -> None:
        self.engine = engine
        self.guide = guide  # a second process, which is never busy, lists moves to play
        self.random = random.Random(seed)
        self.options: dict[str, list[object]] = {
            "Threads": [1, 1, 2, 3, 4, 8, 16], "Hash": [1, 2, 8], "Clear Hash": [""],
            "MultiPV": [1, 1, 3, 256], "Skill Level": [0, 10, 20, 20], "Seed": [0, 1],
            "Move Overhead": [0, 10], "Ponder": [True, False], "Selective": [True, True, False],
            "UCI_ShowPoints": [True, False], "Algorithm": [*engine.choices("Algorithm")],
            "Style": [*engine.choices("Style")]}
        self.position = "position startpos moves"
        self.legal_moves: deque[list[str]] = deque()
        self.unanswered = {"bestmove": 0, "readyok": 0}
        self.searches = 0
        self.lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        self.reader = threading.Thread(target=self.collect_lines, daemon=True)
        self.reader.start()

    def collect_lines(self) -> None:
        try:
            while True:
                if not (line := self.engine.read()).startswith("info depth "):
                    self.lines.put(line)
        except EngineError as error:
            self.lines.put(str(error))

    def check_line(self, line: str) -> None:
        kind, *words = line.split()
        if kind == "moves":
            self.legal_moves.append(words or ["(none)"])
            return
        if not self.unanswered.get(kind):
            raise SoakFailure(f"unexpected: {line}")
        self.unanswered[kind] -= 1
        if kind == "bestmove" and (not self.legal_moves
                                   or words[0] not in self.legal_moves.popleft()):
            raise SoakFailure(f"not legal: {line}")

    def go(self) -> None:
        self.engine.send("moves\ngo " + self.random.choice(LIMITS))
        self.unanswered["bestmove"] += 1
        self.searches += 1

    def ask_if_ready(self) -> None:
        self.engine.send("isready")
        self.unanswered["readyok"] += 1

    def signal(self) -> None:
        self.engine.send(self.random.choice(["stop", "stop", "ponderhit"]))

    def set_option(self) -> None:
        name = self.random.choice(list(self.options))
        self.engine.send(f"setoption name {name} value {self.random.choice(self.options[name])}")

    def new_game(self) -> None:
        variant = self.random.choice(self.engine.choices("UCI_Variant"))
        chess960 = variant not in ("circe", "uwa", "extinction") and self.random.random() < 0.3
        start = f"chess960 {self.random.randrange(960)}" if chess960 else "startpos"
        self.position = f"position {start} moves"
        for engine in self.engine, self.guide:
            engine.send(f"setoption name UCI_Variant value {variant}\nucinewgame\n"
                        f"setoption name UCI_Chess960 value {chess960}\n{self.position}")

    def play_on(self) -> None:
        for _ in range(self.random.randint(1, 12)):
            moves = self.guide.ask(self.position + "\nmoves", "moves")[-1].split()[1:]
            if moves:
                self.position += " " + self.random.choice(moves + ["resign"] * (len(moves) < 4))
        self.engine.send(self.position)

    def act_at_random(self) -> None:
        actions = {self.go: 25, self.set_option: 15, self.play_on: 15, self.ask_if_ready: 10,
                   self.new_game: 1, self.signal: 28}
        self.random.choices(list(actions), list(actions.values()))[0]()
        time.sleep(self.random.choice([0, 0, 0.0002, 0.001, 0.005]))

    def settle(self) -> float:
        """Collects every answer, and returns the memory in use under fixed options."""
        self.engine.send("stop\nsetoption name Threads value 1\nsetoption name Hash value 1\n"
                         "ucinewgame")
        self.ask_if_ready()
        try:
            while any(self.unanswered.values()):
                self.check_line(self.lines.get(timeout=PATIENCE_SECONDS))
        except queue.Empty:
            raise SoakFailure(f"still unanswered: {self.unanswered}") from None
        return self.engine.memory_mib("VmRSS")

    def finish(self) -> None:
        self.engine.send("quit")
        self.reader.join(PATIENCE_SECONDS)
        last = self.lines.get_nowait() if not self.reader.is_alive() else "it does not exit"
        if not last.endswith("it has exited") or self.engine.process.wait() != 0:
            raise SoakFailure(f"after quit: {last}, status {self.engine.process.poll()}")


def run(args: argparse.Namespace) -> None:
    command = args.engine or build_engine()
    with Engine(command) as engine, Engine(command) as guide:
        soak = Soak(engine, guide, args.seed)
        memory = []
        for _ in range(CHECKPOINTS):
            for _ in range(args.commands // CHECKPOINTS):
                soak.act_at_random()
            memory.append(soak.settle())
        soak.finish()
    print(f"{soak.searches} searches, each with one legal bestmove")
    print("MiB in use along the way:", *(f"{mib:.1f}" for mib in memory))
    # The least of each half, since the allocator holds on to freed memory now and then.
    growth = min(memory[CHECKPOINTS // 2:]) - min(memory[1:CHECKPOINTS // 2])
    if growth > MOST_GROWTH_MIB and not args.ignore_memory:
        raise SoakFailure(f"memory grew by {growth:.1f} MiB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", help="the program (default: build it)")
    parser.add_argument("--commands", type=int, default=20000, help="default: 20000")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ignore-memory", action="store_true",
                        help="for a build with a sanitizer, whose own memory grows")
    try:
        run(parser.parse_args())
    except (SoakFailure, EngineError, OSError) as error:
        sys.exit(f"soak.py: {error}")


if __name__ == "__main__":
    main()
