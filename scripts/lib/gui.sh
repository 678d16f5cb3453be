# shellcheck shell=sh
# What tertius-gui is built on. Source build.sh first.

need_gui_libraries() {
    need_library libmicrohttpd libmicrohttpd-dev dnf=libmicrohttpd-devel zypper=libmicrohttpd-devel \
        pacman=libmicrohttpd brew=libmicrohttpd
    need_jansson
}

# need_browsers chromium [firefox]
need_browsers() {
    need_command node nodejs
    need_command npm npm
    need_command ps procps
    [ -n "${CHROMIUM:-}" ] || need_command chromium chromium
    [ "${2:-}" != firefox ] || [ -n "${FIREFOX:-}" ] || need_command firefox-esr firefox-esr
}

# fetch_jansson FOLDER: Debian's source of it, through lists of our own and not the system's.
fetch_jansson() (
    mkdir -p "$1/lists/partial"
    cd "$1" || exit
    # shellcheck disable=SC2016  # apt's own placeholders
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
        sort -u >sources.list
    set -- -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" -o Debug::NoLocking=true
    quietly apt-get "$@" update
    quietly apt-get "$@" source --download-only jansson
    tar -xf jansson_*.orig.tar.* --strip-components=1
)

# pack_board WASM_BUILD FOLDER: the board as static files. No package has Jansson for WebAssembly,
# so it is compiled from its source, which JANSSON_SOURCE may name.
pack_board() {
    jansson=${JANSSON_SOURCE:-$1/jansson}
    [ -n "${JANSSON_SOURCE:-}" ] || [ -d "$jansson/src" ] || fetch_jansson "$jansson"
    quietly "${root:?}/tools/gui/static/pack.sh" "$1" "$jansson" "$2"
}
