#!/bin/sh
# Lints and type-checks the JavaScript of the Web Worker. scripts/release builds and runs it.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=scripts/lib/install.sh
. "$root/scripts/lib/install.sh"

need_command npm npm
install_missing

cd "$root"
for folder in tests/gui tests/web; do
    [ -d $folder/node_modules ] || npm ci --prefix $folder --ignore-scripts --no-audit --no-fund
done
PATH=$root/tests/gui/node_modules/.bin:$PATH
set -- engine/platform/web/*.js tests/web/*.js bench/*.mjs
prettier --print-width 100 --check "$@" engine/platform/web/*.ts
eslint --config tests/web/eslint.config.js --max-warnings 0 "$@"
strictly='tsc --allowJs --noEmit --strict --skipLibCheck --target es2023'
$strictly --checkJs --lib es2023,webworker engine/platform/web/host.*
$strictly --module nodenext --typeRoots tests/web/node_modules/@types --types node bench/*.mjs
