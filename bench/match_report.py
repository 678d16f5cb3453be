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

from match_common import BUILD, MATCH, conclude

SMALL, LARGE, REPEATS, ROUND_GAMES, MOST_MIB = 10_000, 100_000, 5, 6, 32


def play_games(folder: Path) -> None:
    """Short games of random moves, so that nearly all differ and `report` must remember each."""
    path = folder / "all.pgn"
    subprocess.run([MATCH, "-engine", "name=a", "-engine", "name=b", "-each", "nodes=1",
                    f"cmd={BUILD}/tools/match/random-engine", "-maxmoves", "2", "-quiet",
                    "-rounds", str(LARGE // ROUND_GAMES + 1), "-pgnout", f"file={path}"],
                   check=True, stdout=subprocess.DEVNULL)
    games = path.read_text().split("[Event ")[1:]
    for count in (SMALL, LARGE):
        (folder / f"{count}.pgn").write_text("".join("[Event " + game for game in games[:count]))


def peak_kib(pid: int) -> int:
    """From /proc, since a child's ru_maxrss starts at its parent's."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) if found else 0


def measure(path: Path, count: int) -> tuple[float, int]:
    """CPU seconds and peak KiB."""
    before, peak = os.times(), 0
    report = subprocess.Popen([MATCH, "report", "-json", "-sprt", "elo0=0", "elo1=5", path],
                              stdout=subprocess.PIPE)
    while report.poll() is None:
        peak = max(peak, peak_kib(report.pid))
        time.sleep(0.002)
    after = os.times()
    figures = json.loads(report.communicate()[0])
    if figures["games"] != count or figures["distinct_games"] < 0.9 * count:
        sys.exit("The report did not count every game, or the games repeat each other.")
    return (after.children_user - before.children_user
            + after.children_system - before.children_system), peak


def main() -> None:
    runs: dict[int, list[tuple[float, int]]] = {SMALL: [], LARGE: []}
    seconds: dict[int, float] = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        play_games(folder)
        for count in REPEATS * [SMALL, LARGE]:
            runs[count].append(measure(folder / f"{count}.pgn", count))
        for count, results in runs.items():
            seconds[count] = statistics.median(cpu for cpu, _ in results)
            print(f"{count} games, {(folder / f'{count}.pgn').stat().st_size / 2**20:.0f} MiB: "
                  f"{seconds[count]:.2f} s of CPU, peak {max(kib for _, kib in results)} KiB")
    ratio = seconds[LARGE] / seconds[SMALL]
    mib = max(kib for _, kib in runs[LARGE]) / 1024
    conclude(f"ten times the games take {ratio:.2f} times as long, in {mib:.1f} MiB",
             f"at most 11 times, in {MOST_MIB} MiB", ratio <= 11 and mib <= MOST_MIB)


if __name__ == "__main__":
    main()
