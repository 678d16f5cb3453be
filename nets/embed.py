#!/usr/bin/env python3
"""Writes the C source that builds network files into the library: embed.py OUT.c NAME.net..."""

import struct
import sys
import zlib
from pathlib import Path

HEADER = struct.Struct("<8s4I")


def definition(path: Path) -> str:
    """A string of 16-bit units compiles quickly, and suits either byte order."""
    data = path.read_bytes()
    weights = data[HEADER.size:]
    if len(data) < HEADER.size or HEADER.unpack_from(data)[-1] != zlib.crc32(weights):
        sys.exit(f"{path} is damaged: its checksum is wrong")
    units = "".join(f"\\x{unit:x}" for (unit,) in struct.iter_unpack("<H", weights))
    return (f'static_assert(sizeof(Network) == {len(weights)}, "{path.name} has other inputs");\n'
            f'static const Embedded {path.stem} = {{u"{units}"}};\n')


def main() -> None:
    paths = [Path(name) for name in sys.argv[2:]]
    table = ", ".join(f"[NET_{path.stem.upper()}] = &{path.stem}.network" for path in paths)
    Path(sys.argv[1]).write_text(
        '#include "network/network.h"\n'
        "typedef union Embedded {\n"
        "    uint_least16_t units[sizeof(Network) / 2 + 1];\n"
        "    Network network;\n"
        "} Embedded;\n"
        + "".join(map(definition, paths))
        + f"const Network *const BUILT_IN_NETWORKS[NET_COUNT] = {{{table}}};\n")


if __name__ == "__main__":
    main()
