#!/bin/sh
# headers.sh DIRECTORY COMPILER...: each header compiles alone, with no include path and no warning.
set -eu
directory=$1
shift
for header in "$directory"/*.h; do
    printf '#include "%s"\n' "$header" "$header" |
        "$@" -fsyntax-only -Wall -Wextra -Wpedantic -Werror -
done
