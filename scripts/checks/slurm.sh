#!/bin/sh
# Plays tournaments on a real Slurm, with killed shards and -resume, and trains a network there.
set -eu
cd "$(dirname "$0")/../.."
scripts/private-slurm
scripts/private-slurm python3 -B -m unittest discover tests/match on_slurm.py
ninja -C "${TERTIUS_BUILD:-build}" tools/train/tertius-train
scripts/private-slurm python3 -B -m unittest discover tests/train on_slurm.py
