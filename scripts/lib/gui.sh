# shellcheck shell=sh
# What tertius-gui is built on. Source build.sh first.

need_gui_libraries() {
    need_library libmicrohttpd libmicrohttpd-dev dnf=libmicrohttpd-devel zypper=libmicrohttpd-devel \
        pacman=libmicrohttpd brew=libmicrohttpd
    need_jansson
}
