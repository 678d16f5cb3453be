#!/bin/sh
# Lints and type-checks the page of tertius-gui, and plays it in Chromium.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=scripts/lib/install.sh
. "$root/scripts/lib/install.sh"

need_command node nodejs
need_command npm npm
need_command ps procps
[ -n "${CHROMIUM:-}" ] || need_command chromium chromium
install_missing

cd "$root"
npm ci --prefix tests/gui --ignore-scripts --no-audit --no-fund
PATH=$root/tests/gui/node_modules/.bin:$PATH
prettier --print-width 100 --check 'tools/gui/page/**/*.{js,ts,css}' 'tests/gui/*.js'
eslint --config tests/gui/eslint.config.js --max-warnings 0 tools/gui/page tests/gui/*.js
tsc --project tools/gui
node --test --test-reporter=spec tests/gui/*.test.js
