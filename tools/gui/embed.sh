#!/bin/sh
# embed.sh FILE...: prints the C source that builds the page's files into the server.
set -eu

media_type() {
    case $1 in
    *.html) echo 'text/html; charset=utf-8' ;;
    *.css) echo 'text/css; charset=utf-8' ;;
    *.js) echo 'text/javascript; charset=utf-8' ;;
    *.svg) echo 'image/svg+xml' ;;
    *)
        echo "embed.sh: no media type for $1" >&2
        return 1
        ;;
    esac
}

echo '#include "gui/server/assets.h"'
rows=
index=0
for file in "$@"; do
    index=$((index + 1))
    type=$(media_type "$file")
    echo "static const unsigned char file_${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
    rows="$rows{\"${file##*/page/}\", \"$type\", file_$index, sizeof file_$index},
"
done
echo "const Asset page_assets[] = {$rows{0}};"
