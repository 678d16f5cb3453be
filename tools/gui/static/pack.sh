#!/bin/sh
# pack.sh WASM_BUILD JANSSON_SOURCE FOLDER: makes the board as static files, in place of FOLDER.
# WASM_BUILD is a finished build for packaging/cross/wasm.ini. `scripts/release web` runs this.
set -eu
static=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$static/../../.." && pwd)
build=$1 jansson=$2 board=$3
export NODE_PATH=/usr/share/nodejs # as in wasm.ini

build_rules() {
    objects=$build/board-rules
    mkdir -p "$objects"
    sed 's/@json_inline@/inline/; s/@json_have_long_long@/1/; s/@json_have_[a-z_]*@/0/' \
        "$jansson/src/jansson_config.h.in" >"$objects/jansson_config.h"
    echo '#define HAVE_STDINT_H 1' >"$objects/jansson_private_config.h"
    [ -f "$objects/jansson.o" ] ||
        emcc -O2 -w -r -DHAVE_CONFIG_H -I"$objects" "$jansson"/src/*.c -o "$objects/jansson.o"
    set --
    for name in call chess_routes fields records report shelf threat tree view; do
        set -- "$@" "$root/tools/gui/server/$name.c"
    done
    emcc -O2 -Wall -Wextra -Werror -msimd128 -D_GNU_SOURCE -I"$objects" -I"$jansson/src" \
        -I"$root/include" -I"$root/engine" -I"$root/tools" "$@" "$static/rules.c" \
        "$root/tools/common/failure.c" "$root/tools/common/uci.c" \
        "$root/engine/platform/web/no_networks.c" "$objects/jansson.o" \
        "$build/engine/library/libtertius.a" -o "$board/tertius-rules.js" \
        -sENVIRONMENT=worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=2097152 \
        -sMODULARIZE=1 -sEXPORT_NAME=loadRules -sEXPORTED_FUNCTIONS=_rules_answer,_malloc,_free \
        -sEXPORTED_RUNTIME_METHODS=ccall,UTF8ToString
}

copy_page() {
    cp -R "$root/tools/gui/page/." "$static"/*.js "$static"/workers/*.js "$board"
    rm "$board/types.d.ts"
    # What tertius-gui says in a header, as far as a page can say it itself.
    policy="default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'"
    sed "/<meta charset/a\\
    <meta http-equiv=\"Content-Security-Policy\" content=\"$policy\" />" \
        "$root/tools/gui/page/index.html" >"$board/index.html"
}

# A plain server does not compress, and may take the suffix .gz for an order to the browser.
pack_engine() {
    cp "$build/engine/platform/web/tertius-bare.js" "$board"
    gzip -9n <"$build/engine/platform/web/tertius-bare.wasm" >"$board/tertius-bare.wasmz"
    mkdir "$board/nets"
    for network in "$root"/nets/*.net; do
        gzip -9n <"$network" >"$board/nets/${network##*/}z"
    done
}

# For offline.js: a change to any file makes a new release.
list_files() (
    cd "$board"
    files=$(find . -type f | LC_ALL=C sort)
    hash=$(echo "$files" | xargs sha256sum | sha256sum | cut -c1-16)
    list=$(echo "$files" | sed 's/index\.html$//; s/.*/"&",/')
    echo "const RELEASE = {hash: \"$hash\", files: [$list]};" >release.js
)

rm -rf "$board"
mkdir -p "$board"
build_rules
copy_page
pack_engine
list_files
cp "$root/LICENSE" "$board/LICENSE"
cp "$jansson/LICENSE" "$board/LICENSE-jansson"
