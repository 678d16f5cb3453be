#!/bin/sh
# The Python package's tests are part of scripts/test, which leaves them out if it cannot build it.
# This fails then, and checks that the stub which mypy trusts describes the extension module.
set -eu
cd "$(dirname "$0")/../.."
PYTHONPATH=${TERTIUS_BUILD:-build}/python /usr/bin/python3 -B -m mypy.stubtest \
    --mypy-config-file pyproject.toml --concise tertius._core
