#!/bin/sh
# Installs the Python package from a wheel and from a git URL, and uses it outside the checkout.
# Where PettingZoo can be imported, as through PYTHONPATH, its own tests run too.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=scripts/lib/build.sh
. "$root/scripts/lib/build.sh"

need_command ccache ccache # so that the second build only has to link
need_command git git
need_command /usr/bin/python3-config python3-dev
for module in build mesonpy numpy pygal wheel; do
    need_file /usr/lib/python3/dist-packages/$module python3-$module
done
need_file /usr/share/doc/python3-venv python3-venv
install_missing

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export TERTIUS_BUILD="$build_dir" CCACHE_BASEDIR="$work" CCACHE_NOHASHDIR=1 TMPDIR="$work"
python=$work/venv/bin/python
/usr/bin/python3 -m venv --system-site-packages venv

install_and_test() {
    quietly "$python" -m pip install --no-index --no-build-isolation --no-deps --force-reinstall "$1"
    rm -rf clone
    "$python" -B -m unittest discover "$root/tests/python"
}

echo "From a wheel, by way of the source package:"
git -c advice.detachedHead=false clone --quiet "file://$root" clone
quietly "$python" -m build --no-isolation --skip-dependency-check --outdir . clone
install_and_test tertius-*.whl

echo "From a git URL:"
install_and_test "git+file://$root"

echo "The examples, at full length:"
"$python" "$root/python/examples/learn.py" | tee learned.txt
awk '$1 == "after:" && $2 > 1.8 { has_learned = 1 } END { exit !has_learned }' learned.txt
engine=$build_dir/engine/protocol/tertius
quietly "$build_dir/tools/match/tertius-match" -engine cmd="$engine" name=deep nodes=400 \
    -engine cmd="$engine" name=shallow nodes=20 -rounds 5 -pgnout file=games.pgn
"$python" "$root/python/examples/report.py" games.pgn
test -s report.svg
