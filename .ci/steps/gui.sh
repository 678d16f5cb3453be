#!/bin/sh
# Lints and type-checks the board, and plays tertius-gui in Chromium. scripts/checks/board.sh has
# the other tests, the static board and Firefox.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=scripts/lib/install.sh
. "$root/scripts/lib/install.sh"
# shellcheck source=scripts/lib/gui.sh
. "$root/scripts/lib/gui.sh"

need_browsers chromium
install_missing

cd "$root"
npm ci --prefix tests/gui --ignore-scripts --no-audit --no-fund
PATH=$root/tests/gui/node_modules/.bin:$PATH
prettier --print-width 100 --check 'tools/gui/{page,static}/**/*.{js,ts,css}' 'tests/gui/*.js'
eslint --config tests/gui/eslint.config.js --max-warnings 0 tools/gui/page tools/gui/static \
    tests/gui/*.js
tsc --project tools/gui
tsc --project tools/gui/static/workers
node --test --test-reporter=spec --test-concurrency=2 \
    tests/gui/archive.test.js tests/gui/play.test.js tests/gui/server.test.js tests/gui/words.test.js
