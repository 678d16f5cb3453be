# shellcheck shell=sh
# Finds what is missing and installs it with the system's package manager. Source this file, say
# what you need, then call install_missing:
#
#     need_command ninja ninja-build pacman=ninja    # a program on PATH
#     need_library check check dnf=check-devel       # a pkg-config module
#     need_file /usr/games/stockfish stockfish
#     install_missing
#
# The second word is Debian's package. MANAGER=NAME gives another manager's name for it. Messages
# go to stderr and stdin is never read, so the caller's own input and output stay clean.

missing_packages=
# shellcheck disable=SC2034  # for callers that must look for their dependencies again
installed_something=false

has_command() {
    command -v "$1" >/dev/null 2>&1
}

package_manager() {
    for manager in apt-get dnf pacman zypper apk brew; do
        if has_command "$manager"; then
            echo "$manager"
            return
        fi
    done
}

# need_package DEBIAN_NAME [MANAGER=NAME]...
need_package() {
    package=$1
    manager=$(package_manager)
    for other_name in "$@"; do
        case $other_name in "$manager"=*) package=${other_name#*=} ;; esac
    done
    case "$missing_packages " in
    *" $package "*) ;;
    *) missing_packages="$missing_packages $package" ;;
    esac
}

need_command() {
    has_command "$1" || { shift && need_package "$@"; }
}

need_file() {
    [ -e "$1" ] || { shift && need_package "$@"; }
}

need_library() {
    need_command pkg-config pkg-config dnf=pkgconf pacman=pkgconf apk=pkgconf brew=pkgconf
    pkg-config --exists "$1" 2>/dev/null || { shift && need_package "$@"; }
}

# A package manager's modules belong to the system's Python, which need not come first in PATH.
need_python_module() {
    python3 -c "import $1" 2>/dev/null || /usr/bin/python3 -c "import $1" 2>/dev/null ||
        { shift && need_package "$@"; }
}

need_numpy() {
    need_python_module numpy python3-numpy pacman=python-numpy apk=py3-numpy brew=numpy
}

# The shell command that installs the missing packages. $1 goes before each privileged part.
install_command() {
    case $(package_manager) in
    apt-get)
        echo "$1apt-get update -q; $1env DEBIAN_FRONTEND=noninteractive apt-get install -qy" \
            "-o DPkg::Lock::Timeout=600 --no-install-recommends$missing_packages"
        ;;
    dnf) echo "$1dnf install -y$missing_packages" ;;
    pacman) echo "$1pacman -S --needed --noconfirm$missing_packages" ;;
    zypper) echo "$1zypper --non-interactive install$missing_packages" ;;
    apk) echo "$1apk add$missing_packages" ;;
    brew) echo "brew install$missing_packages" ;;
    esac
}

give_up_installing() {
    printf '%s Run this, then try again:\n    %s\n' "$1" "$2" >&2
    exit 1
}

# Installs what the need_* calls found missing, or prints the command for it and exits.
install_missing() {
    [ -n "$missing_packages" ] || return 0
    if [ -z "$(package_manager)" ]; then
        echo "No known package manager. Install these, then try again:$missing_packages" >&2
        exit 1
    fi
    privilege=
    if [ "$(id -u)" != 0 ] && [ "$(package_manager)" != brew ]; then
        if has_command sudo; then
            privilege='sudo '
        elif has_command doas; then
            privilege='doas '
        else
            give_up_installing "Missing:$missing_packages. Installing needs root." \
                "$(install_command '')"
        fi
    fi
    installer=$(install_command "$privilege")
    printf 'Missing:%s. Installing with:\n    %s\n' "$missing_packages" "$installer" >&2
    sh -c "$installer" </dev/null >&2 || give_up_installing "That failed." "$installer"
    missing_packages=
    # shellcheck disable=SC2034
    installed_something=true
}

# provide_ruff FOLDER: puts ruff on PATH. Debian has none, so it goes into a folder of its own.
provide_ruff() {
    PATH=$PATH:$1/bin
    ! has_command ruff || return 0
    ruff_version='ruff>=0.16,<0.17' # its rules about white space are a preview, and may change
    echo "Missing: ruff. Installing it in $1" >&2
    if has_command micromamba; then
        micromamba create --yes --quiet --prefix "$1" --channel conda-forge "$ruff_version"
    else
        need_python_module ensurepip python3-venv
        install_missing
        python3 -m venv "$1" && "$1/bin/pip" install --quiet "$ruff_version"
    fi </dev/null >&2
}
