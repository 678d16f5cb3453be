#!/bin/sh
# The static analyser at full depth, every test under ASan and UBSan, and TSan.
set -eu
exec "$(dirname "$0")/../../.ci/run" deep_tidy all_memory threads
