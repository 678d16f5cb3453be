#!/bin/sh
# All the board's tests, on tertius-gui and on the static files, in Chromium and in Firefox.
# Run scripts/test first.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
cd "$root"
# shellcheck source=scripts/lib/build.sh
. scripts/lib/build.sh
# shellcheck source=scripts/lib/gui.sh
. scripts/lib/gui.sh

need_command emcc emscripten
need_browsers chromium firefox
install_missing
[ -d tests/gui/node_modules ] || quietly npm ci --prefix tests/gui --ignore-scripts

build_dir=$root/build-release/web
configure --cross-file packaging/cross/wasm.ini
build all
pack_board "$build_dir" "$build_dir/board"

for browser in chromium firefox; do
    for board in "" "$build_dir/board"; do
        echo "-- ${board:-tertius-gui} in $browser"
        TERTIUS_BROWSER=$browser TERTIUS_BOARD=$board \
            node --test --test-reporter=spec tests/gui/*.test.js
    done
done
