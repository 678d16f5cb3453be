"""What the measurements of tertius-match share. They use $TERTIUS_BUILD, or build/, on Linux."""
import os
import sys
from pathlib import Path
from typing import NoReturn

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


def conclude(figure: str, target: str, met: bool) -> NoReturn:
    print(f"{figure} (target: {target}): {'met' if met else 'MISSED'}")
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    sys.exit(0 if met else 1)
