"""Runs the program under caps on memory and on CPU time, which a busy machine leaves alone."""
import os
import resource
import subprocess

PROGRAM = os.environ["PROGRAM"]
TERTIUS = os.environ["TERTIUS"]
MIB = 1 << 20
CPU_SECONDS = 5
PATIENCE = 240
MAX_PLIES = 20000


def caps(memory_mib):
    def apply():
        resource.setrlimit(resource.RLIMIT_AS, (memory_mib * MIB,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)
    # Otherwise glibc reserves 64 MiB of addresses for each thread.
    return {"preexec_fn": apply, "env": {**os.environ, "MALLOC_ARENA_MAX": "1"}}


def run(*arguments, text="", memory_mib=128):
    return subprocess.run([PROGRAM, *arguments], input=text, text=True, timeout=PATIENCE,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **caps(memory_mib))


def shuffle(plies):
    moves = "g1f3 b8c6 k12j10 f3g1 c6b8 j10k12".split()
    return [moves[ply % len(moves)] for ply in range(plies)]
