#!/bin/sh
# quick-engine.sh ENGINE: that engine, with every timed search cut to two plies.
while read -r line; do
    case $line in
    "go "*searchmoves* | "go infinite") echo "$line" ;;
    "go "*) echo "go depth 2" ;;
    *) echo "$line" ;;
    esac
done | "$1"
