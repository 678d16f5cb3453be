# shellcheck shell=sh
# What tertius-gui is built on. Source install.sh first.

need_gui_libraries() {
    need_library libmicrohttpd libmicrohttpd-dev dnf=libmicrohttpd-devel zypper=libmicrohttpd-devel \
        pacman=libmicrohttpd brew=libmicrohttpd
    need_library jansson libjansson-dev dnf=jansson-devel zypper=libjansson-devel pacman=jansson \
        apk=jansson-dev brew=jansson
}
