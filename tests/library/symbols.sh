#!/bin/sh
# symbols.sh HEADER_DIRECTORY LIBRARY: the library exports just what the headers declare, and calls
# nothing that prints or ends the process.
set -eu
headers=$1 library=$2
case $library in
*.a) table=--extern-only ;;
*) table=--dynamic ;;
esac

names() {
    nm "$table" "$1" "$library" | awk 'NF > 1 { sub(/@.*/, "", $NF); print $NF }' | sort -u
}

declared=$(sed -n 's/^TERTIUS_API .*\(tertius_[a-z0-9_]*\)(.*/\1/p' "$headers"/*.h | sort)
exported=$(names --defined-only)
if [ -z "$declared" ] || [ "$declared" != "$exported" ]; then
    echo "Declared or exported, but not both:"
    printf '%s\n' "$declared" "$exported" | sort | uniq -u
    exit 1
fi

if names --undefined-only |
    grep -Ex '_*(v?printf(_chk)?|puts|putchar|perror|stdout|stderr|[eE]xit|quick_exit|abort|raise)'
then
    echo "The library must not use the above."
    exit 1
fi
