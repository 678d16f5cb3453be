#!/usr/bin/env python3
"""The time and memory of `report` for 10,000 and for 100,000 games."""
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from match_common import MATCH, conclude, self_play

SMALL, LARGE, REPEATS = 10_000, 100_000, 3


def sample_games(folder: Path) -> list[str]:
    path = folder / "sample.pgn"
    subprocess.run(self_play("depth=2", "-rounds", "20", "-maxmoves", "20", "-pgnout",
                             f"file={path}"), check=True, stdout=subprocess.DEVNULL)
    return ["[Event " + game for game in path.read_text().split("[Event ")[1:]]


def write_games(path: Path, sample: list[str], count: int) -> None:
    """Repeats the sample under new round numbers, so that every game counts."""
    with path.open("w") as file:
        for number in range(count):
            file.write(re.sub(r'\[Round "\d+"', f'[Round "{number // 6 + 1}"',
                              sample[number % len(sample)], count=1))


def peak_kib(pid: int) -> int:
    """From /proc, since a child's ru_maxrss starts at its parent's."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) if found else 0


def measure(path: Path, count: int) -> tuple[float, int]:
    """CPU seconds and peak KiB."""
    before, peak = os.times(), 0
    report = subprocess.Popen([MATCH, "report", "-json", path], stdout=subprocess.PIPE)
    while report.poll() is None:
        peak = max(peak, peak_kib(report.pid))
        time.sleep(0.01)
    after = os.times()
    if json.loads(report.communicate()[0])["games"] != count:
        sys.exit("The report did not count every game.")
    return (after.children_user - before.children_user
            + after.children_system - before.children_system), peak


def main() -> None:
    runs: dict[int, list[tuple[float, int]]] = {SMALL: [], LARGE: []}
    seconds: dict[int, float] = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sample = sample_games(folder)
        for count in runs:
            write_games(folder / f"{count}.pgn", sample, count)
        for count in REPEATS * [SMALL, LARGE]:
            runs[count].append(measure(folder / f"{count}.pgn", count))
        for count, results in runs.items():
            seconds[count] = statistics.median(cpu for cpu, _ in results)
            print(f"{count} games, {(folder / f'{count}.pgn').stat().st_size / 2**20:.0f} MiB: "
                  f"{seconds[count]:.2f} s of CPU, peak {max(kib for _, kib in results)} KiB")
    ratio = seconds[LARGE] / seconds[SMALL]
    conclude(f"ten times the games take {ratio:.2f} times as long", "at most 11", ratio <= 11)


if __name__ == "__main__":
    main()
