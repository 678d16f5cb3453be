#!/bin/sh
# mock-engine.sh NAME ANSWER: an engine with no options. It answers `go` with ANSWER, in which \n
# parts lines, or dies if that is "die". Any `setoption` is fatal, since it announced none.
while read -r command _; do
    case $command in
    uci) printf 'id name %s\nuciok\n' "$1" ;;
    isready) echo readyok ;;
    setoption) exit 4 ;;
    go)
        [ "$2" != die ] || exit 3
        printf '%b\n' "$2"
        ;;
    quit) exit ;;
    esac
done
