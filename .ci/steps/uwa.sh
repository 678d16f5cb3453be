#!/bin/sh
# The agent for the UWA framework, with the real engine.
set -eu
cd "$(dirname "$0")/../.."
. scripts/lib/install.sh

need_command javac default-jdk-headless
need_file /usr/share/java/junit4.jar junit4
install_missing
tests/uwa/run build/engine/protocol/tertius
