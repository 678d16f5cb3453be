#!/bin/sh
# Plays tournaments on a real Slurm, with killed shards and -resume.
set -eu
cd "$(dirname "$0")/../.."
scripts/private-slurm
scripts/private-slurm python3 -B -m unittest discover tests/match on_slurm.py
