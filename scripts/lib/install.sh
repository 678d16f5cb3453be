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
