"""What the measurements of tertius-match share. They use $TERTIUS_BUILD, or build/, on Linux."""
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

BUILD = Path(os.environ.get("TERTIUS_BUILD", Path(__file__).parents[1] / "build")).resolve()
MATCH = str(BUILD / "tools/match/tertius-match")
ENGINE = str(BUILD / "engine/protocol/tertius")


def require_build() -> None:
    if not (os.path.exists(MATCH) and os.path.exists(ENGINE)):
        sys.exit(f"Build tertius and tertius-match in {BUILD} first.")


def self_play(*flags: str) -> list[str]:
    """The command line of a match of tertius against itself."""
    require_build()
    return [MATCH, "-engine", "name=a", "-engine", "name=b", "-each", f"cmd={ENGINE}", *flags]


def play_rounds(engines: Sequence[str], records: Path, *, variant: str, rounds: int,
                concurrency: int, seed: int) -> None:
    """`engines` are the flags that name them."""
    subprocess.run([MATCH, *engines, "-variant", variant, "-rounds", str(rounds),
                    "-concurrency", str(concurrency), "-maxmoves", "200", "-srand", str(seed),
                    "-pgnout", f"file={records}"], check=True, stdout=subprocess.DEVNULL)


def report_on(*records: Path) -> Any:
    return json.loads(subprocess.check_output([MATCH, "report", "-json", *records]))


def conclude(figure: str, target: str, met: bool) -> NoReturn:
    print(f"{figure} (target: {target}): {'met' if met else 'MISSED'}")
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    sys.exit(0 if met else 1)
