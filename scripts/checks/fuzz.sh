#!/bin/sh
# A few seconds of each fuzz target, from a fixed seed.
set -eu
SEED=1 exec "$(dirname "$0")/../../scripts/fuzz" 5
