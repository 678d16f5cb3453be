#!/bin/sh
# An engine that never ends a search by itself. With the option Fault=slow it answers `stop`.
# It gets through `isready` only once: after that, the file that the option Mark names exists.
while read -r command _ name _ value; do
    case "$command $name" in
    "uci ") echo uciok ;;
    "setoption Mark") mark=$value ;;
    "setoption Fault") fault=$value ;;
    "isready ") [ -e "$mark" ] || { touch "$mark" && echo readyok; } ;;
    "stop ") [ "$fault" != slow ] || echo bestmove a8a1 ;;
    esac
done
