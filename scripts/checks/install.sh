#!/bin/sh
# Installs the last commit in each way that users do, outside the checkout, and uses the result.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=scripts/lib/build.sh
. "$root/scripts/lib/build.sh"

need_command ccache ccache # so that the second build only has to link
need_command curl curl
need_command git git
need_command mandoc mandoc
need_command xz xz-utils
install_missing

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
quick=-Dcpu_paths=portable

echo "From the source package, through a .deb:"
rm -rf "$build_dir/meson-dist"
quietly meson dist -C "$build_dir" --no-tests --allow-dirty
mkdir "$work/source"
tar -xf "$build_dir"/meson-dist/tertius-*.tar.xz -C "$work/source" --strip-components=1
package=$(TERTIUS_BUILD=$work/source/build "$work/source/scripts/make-deb" $quick)
quietly apt-get install --simulate "$package" # the root below is empty, so ask about dependencies
mkdir -p "$work/root/var/lib/dpkg"
quietly env PATH="$PATH:/usr/sbin:/sbin" dpkg --root="$work/root" --log=/dev/null \
    --force-not-root --force-depends --install "$package"
"$root/tests/install/use.sh" "$work/root/usr"

echo "From a git URL, into a prefix that is then moved:"
git -c advice.detachedHead=false clone --quiet "file://$root" "$work/clone"
cd "$work/clone"
quietly meson setup build --prefix="$work/prefix" -Dtests=disabled $quick
quietly meson install -C build
cd "$work"
rm -r clone/build
mv prefix moved
"$root/tests/install/use.sh" "$work/moved"

echo "As a Meson subproject:"
cp -r "$root/tests/install/parent" .
cp clone/examples/queens.c parent
mkdir parent/subprojects
mv clone parent/subprojects/tertius
quietly meson setup parent/build parent --force-fallback-for=tertius -Dtertius:cpu_paths=portable
quietly ninja -C parent/build
parent/build/queens
