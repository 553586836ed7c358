#!/bin/sh
# Installs whichever Debian packages of the given groups are missing. On a system without apt it
# lists them, and leaves the build to find out whether they are there.
#
# usage: install_packages.sh build|test|package|release|lint|fuzz|cross...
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
    cross) echo gcc libc6-dev cmake ninja-build clang clang-tools libexpat1-dev \
        gcc-mingw-w64-x86-64-win32 gcc-mingw-w64-i686-win32 wine wine64 wine32:i386 libwine-dev \
        gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user emscripten nodejs ;;
    *) usage ;;
    esac
}

usage() {
    echo "usage: install_packages.sh build|test|package|release|lint|fuzz|cross..." >&2
    exit 2
}

has() {
    command -v "$1" >/dev/null
}

is_installed() {
    dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

as_root() {
    [ "$(id -u)" = 0 ] || set -- sudo "$@"
    "$@" </dev/null
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@"
}

give_up() {
    echo "Cannot install the missing packages: $1. Run this as root, and try again:" >&2
    echo "    ${add_i386:+$add_i386 && }apt-get update && apt-get install$missing" >&2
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
case $missing in
*:i386*) add_i386='dpkg --add-architecture i386' ;;
*) add_i386= ;;
esac

[ "$(id -u)" = 0 ] || has sudo || give_up "you are not root, and there is no sudo"
echo "Installing:$missing"
# shellcheck disable=SC2086 # a command and its arguments
[ -z "$add_i386" ] || as_root $add_i386 || give_up "dpkg failed"
# One unreachable source fails the update, though the others may hold all that is needed.
apt_get update || echo "apt-get update failed; trying the package lists as they are." >&2
# shellcheck disable=SC2086 # a word for each package
apt_get install -y --no-install-recommends $missing || give_up "apt-get failed"
