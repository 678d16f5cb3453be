# shellcheck shell=sh
# Configures and builds the project. Set `root` to the top of the checkout and source this file,
# which brings install.sh with it. TERTIUS_BUILD names another build directory than build/.

# shellcheck source=scripts/lib/install.sh
. "${root:?}/scripts/lib/install.sh"

build_dir=${TERTIUS_BUILD:-$root/build}

has_c_compiler() {
    # shellcheck disable=SC2086  # CC may be several words, such as "ccache gcc"
    echo '#include <pthread.h>' | ${CC:-cc} -E - >/dev/null 2>&1
}

need_toolchain() {
    has_c_compiler || need_package build-essential dnf=gcc pacman=gcc zypper=gcc apk=build-base brew=gcc
    need_command meson meson
    need_command ninja ninja-build pacman=ninja zypper=ninja apk=samurai brew=ninja
}

need_check() {
    need_library check check dnf=check-devel zypper=check-devel apk=check-dev
}

need_jansson() {
    need_library jansson libjansson-dev dnf=jansson-devel zypper=libjansson-devel pacman=jansson \
        apk=jansson-dev brew=jansson
}

# Runs a command, and shows its output only if it fails.
quietly() {
    output=$("$@" 2>&1 </dev/null) || {
        printf '%s\n' "$output" >&2
        exit 1
    }
}

# configure [MESON_OPTION]...: with options, an existing build looks for its dependencies again.
configure() {
    if [ ! -f "$build_dir/build.ninja" ]; then
        echo "Building in $build_dir ..." >&2
        quietly meson setup "$@" "$build_dir" "$root"
    elif [ $# -gt 0 ] || $installed_something; then
        quietly meson setup --reconfigure "$@" "$build_dir" "$root"
    fi
}

# build TARGET...: a path inside the build directory, or `all`.
build() {
    quietly ninja -C "$build_dir" "$@"
}
