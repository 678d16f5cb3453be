#!/usr/bin/env python3
"""The runner's own share of a match at tc=1+0.01. Arguments go to tertius-match."""
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from match_common import conclude, self_play


def cpu_seconds(pid: int) -> tuple[float, float]:
    """Of a process that has ended and is not yet reaped: its own, and its children's."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system, child_user, child_system = (int(ticks) for ticks in fields[11:15])
    tick = 1 / os.sysconf("SC_CLK_TCK")
    return (user + system) * tick, (child_user + child_system) * tick


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        start = time.monotonic()
        match = subprocess.Popen(
            self_play("tc=1+0.01", "-rounds", "2", "-pgnout", f"file={folder}/games.pgn",
                      *sys.argv[1:]), stdout=subprocess.DEVNULL)
        os.waitid(os.P_PID, match.pid, os.WEXITED | os.WNOWAIT)
        wall = time.monotonic() - start
        own, engines = cpu_seconds(match.pid)
        if match.wait() != 0:
            sys.exit("The match failed.")
    print(f"runner {own:.2f} s of CPU, engines {engines:.2f} s, wall {wall:.1f} s")
    share = own / min(wall, own + engines)
    conclude(f"the runner takes {share:.2%}", "under 2%", share < 0.02)


if __name__ == "__main__":
    main()
