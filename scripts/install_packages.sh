#!/bin/sh
# Installs whichever Debian packages of the given groups are missing. On a system without apt it
# lists them, and leaves the build to find out whether they are there.
#
# usage: install_packages.sh build|test|package|release|lint|fuzz...
set -euf

packages_of() {
    case $1 in
    build) echo gcc libc6-dev cmake pkg-config libsdl2-dev libsdl2-image-dev liblua5.4-dev \
        libsdl2-mixer-dev libfluidsynth-dev timgm6mb-soundfont libgif-dev \
        libsdl2-ttf-dev libpng-dev fonts-vlgothic \
        libexpat1-dev libcmocka-dev ;;
    test) echo fonts-dejavu-core \
        g++ xvfb xauth xdotool rrootage-data noiz2sa-data libbulletml-dev ;;
    package) echo dpkg-dev file ;;
    release) echo git lintian ;;
    lint) echo git clang-format clang-tidy lua-check shellcheck flake8 ;;
    fuzz) echo clang libclang-rt-dev llvm ;;
    *) usage ;;
    esac
}

usage() {
    echo "usage: install_packages.sh build|test|package|release|lint|fuzz..." >&2
    exit 2
}

has() {
    command -v "$1" >/dev/null
}

is_installed() {
    dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

apt_get() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@"
    [ "$(id -u)" = 0 ] || set -- sudo "$@"
    "$@" </dev/null
}

give_up() {
    echo "Cannot install the missing packages: $1. Run this as root, and try again:" >&2
    echo "    apt-get update && apt-get install$missing" >&2
    exit 1
}

[ $# -gt 0 ] || usage
wanted=
for group; do
    wanted="$wanted $(packages_of "$group")"
done

if ! has dpkg-query || ! has apt-get; then
    echo "This is not Debian, so nothing is installed for you. You need these, by Debian's names:"
    echo "   $wanted"
    exit 0
fi

missing=
for package in $wanted; do
    is_installed "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

[ "$(id -u)" = 0 ] || has sudo || give_up "you are not root, and there is no sudo"
echo "Installing:$missing"
# One unreachable source fails the update, though the others may hold all that is needed.
apt_get update || echo "apt-get update failed; trying the package lists as they are." >&2
# shellcheck disable=SC2086 # a word for each package
apt_get install -y --no-install-recommends $missing || give_up "apt-get failed"
