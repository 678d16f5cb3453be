#!/bin/sh
# scripts/lib/install.sh on a machine made of mocks: nothing but them is on its PATH.
set -eu
library=$(cd "$(dirname "$0")/../.." && pwd)/scripts/lib/install.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
}

# new_machine USER_ID [PROGRAM]...: each program only prints how it was called.
new_machine() {
    rm -rf "${scratch:?}/bin"
    mkdir "$scratch/bin"
    ln -s "$(command -v sh)" "$(command -v env)" "$scratch/bin"
    mock id "echo $1"
    shift
    for program in "$@"; do
        mock "$program" "echo ran $program \"\$@\""
    done
}

# expect STATUS PATTERN: of a script that needs meson and ninja. Its stdout must stay empty.
expect() {
    status=0
    PATH=$scratch/bin "$scratch/bin/sh" -euc ". \"\$0\"; need_command meson meson
        need_command ninja ninja-build pacman=ninja; need_command meson meson; install_missing" \
        "$library" >"$scratch/out" 2>"$scratch/err" || status=$?
    said=$(tr '\n' '|' <"$scratch/err")
    if [ "$status" != "$1" ] || [ -s "$scratch/out" ] || ! echo "$said" | grep -q "$2"; then
        echo "expected status $1 and '$2', got $status and: $said" >&2
        exit 1
    fi
}

new_machine 0 apt-get meson ninja
expect 0 '^$'
new_machine 0 apt-get
expect 0 '^Missing: meson ninja-build\..*|ran apt-get install .* meson ninja-build|$'
new_machine 0 pacman meson
expect 0 '|ran pacman -S --needed --noconfirm ninja|$'
new_machine 1000 dnf sudo
expect 0 '|ran sudo dnf install -y meson ninja-build|$'
new_machine 1000 brew sudo
expect 0 '|ran brew install meson'
new_machine 1000 dnf
expect 1 'needs root.*|    dnf install -y meson ninja-build|$'
mock sudo 'exit 1'
expect 1 'That failed.*|    sudo dnf install -y meson ninja-build|$'
new_machine 0
expect 1 'No known package manager.* meson ninja-build|$'
