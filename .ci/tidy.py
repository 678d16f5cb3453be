#!/usr/bin/env python3
"""Runs clang-tidy once on each C file of a build, although some are compiled several ways.

Usage: tidy.py BUILD_DIRECTORY [PATH...], where the paths narrow it to some files or folders.
With TIDY_DEPTH=shallow the static analyser follows fewer calls, and takes far less time.
"""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GCC_ONLY = " -fno-tree-reassoc"  # clang refuses it
DEPTH = os.environ.get("TIDY_DEPTH", "deep")
ANALYSER = ["-Xclang", "-analyzer-config", "-Xclang", f"mode={DEPTH}"]


def passes(database: str, source: Path) -> bool:
    result = subprocess.run(["clang-tidy", "--quiet", "-p", database, str(source),
                             *(f"--extra-arg={word}" for word in ANALYSER),
                             "--extra-arg=-Wno-unknown-warning-option",
                             "--extra-arg=-Wno-ignored-optimization-argument"],
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode:
        print(result.stdout, end="", flush=True)
    return result.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    wanted = [Path(name).resolve() for name in sys.argv[2:]] or [ROOT]
    # The last way wins: for a kernel, the one with the most instructions and rule sets.
    commands = {Path(entry["directory"], entry["file"]).resolve(): entry
                for entry in json.loads((build / "compile_commands.json").read_text())}
    sources = [source for source in commands
               if not source.is_relative_to(build) and any(map(source.is_relative_to, wanted))]
    with tempfile.TemporaryDirectory() as database, ThreadPoolExecutor(os.cpu_count()) as pool:
        listing = json.dumps(list(commands.values())).replace(GCC_ONLY, "")
        Path(database, "compile_commands.json").write_text(listing)
        clean = sum(pool.map(partial(passes, database), sources))
    print(f"clang-tidy: {clean} of {len(sources)} files are clean")
    return 0 if sources and clean == len(sources) else 1


if __name__ == "__main__":
    sys.exit(main())
