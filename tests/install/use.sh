#!/bin/sh
# use.sh PREFIX: uses all that is installed there as a user would, from an empty folder and with no
# library path.
set -eu
prefix=$1
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT
cd "$work"
unset LD_LIBRARY_PATH
export PATH="$prefix/bin:$PATH" XDG_STATE_HOME="$work/state"

# expect PATTERN COMMAND...: the command succeeds, and a line of its output matches.
expect() {
    pattern=$1
    shift
    "$@" >output && grep -Eq "$pattern" output && return
    cat output
    echo "use.sh: no '$pattern' from: $*"
    exit 1
}

# Each flag, setting and command that --help names must be in the man page.
check_manual() {
    expect "^$1 [0-9]+\.[0-9]+\.[0-9]+" "$prefix/bin/$1" --version
    mandoc -T lint -W warning "$prefix/share/man/man1/$1".1*
    mandoc -T ascii "$prefix/share/man/man1/$1".1* | sed "s/.$(printf '\b')//g" >manual
    "$1" --help >usage
    for word in $(
        grep -Eo '(^|[ []) ?--?[a-z][a-z0-9-]+|[a-z0-9]+=' usage | tr -d '['
        sed -n '/^Commands:/,$s/^  \([a-z]*\).*/\1/p' usage
    ); do
        grep -Fq -- "$word" manual || {
            echo "use.sh: the man page of $1 lacks $word"
            exit 1
        }
    done
}

check_gui() {
    mkfifo address
    tertius-gui --no-browser >address &
    server=$!
    read -r url <address
    expect '<title>Tertius' curl --silent --show-error --fail --noproxy '*' --max-time 60 "$url"
    kill "$server"
    wait "$server"
    server=
}

check_library() {
    pc=$(find "$prefix" -name tertius.pc)
    libdir=${pc%/pkgconfig/*}
    flags=$(pkg-config --define-variable=prefix="$prefix" --static --cflags --libs "$pc")
    queens=$prefix/share/doc/tertius/examples/queens.c
    # shellcheck disable=SC2086  # the flags are several words
    cc -O2 "$queens" $flags -o shared && cc -O2 -static "$queens" $flags -o static
    expect 'NEEDED.*\[libtertius\.so\.[0-9]+\]' readelf --dynamic shared
    expect 'queens fit' env LD_LIBRARY_PATH="$libdir" ./shared
    expect 'queens fit' ./static
}

for program in tertius tertius-match tertius-gui tertius-train; do
    check_manual $program
done
expect '^bestmove [a-l][0-9]+[a-l][0-9]+$' tertius go depth 6
tertius-match -engine cmd=tertius name=one -engine cmd=tertius name=two -each nodes=200 \
    -maxmoves 10 -pgnout file=games.pgn >match.log
expect '"games": 6\b' tertius-match report -json games.pgn
check_gui
check_library
echo "All that is installed in $prefix works."
