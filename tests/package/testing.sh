# shellcheck shell=bash
# What the tests of packaging share. CC and CXX name the compilers.
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=../scripts/testing.sh
source "$here/../scripts/testing.sh"

root=$(cd "$here/../.." && pwd)
consumer=$here/consumer
version=$(sed -n 's/^#define HZ_VERSION "\(.*\)"/\1/p' "$root/include/hazumi/api.h")
soversion=${version%.*}

export CC=${CC:-cc} CXX=${CXX:-c++} LC_ALL=C
unset MAKEFLAGS CMAKE_BUILD_TYPE CMAKE_GENERATOR CMAKE_PREFIX_PATH CFLAGS DESTDIR LD_LIBRARY_PATH
unset DISPLAY WAYLAND_DISPLAY

succeed() {
    run "$@"
    [[ $status == 0 ]] || fail "$* failed"
}

expect_same() {
    succeed diff "$@"
}

# usage: configure CMAKE_OPTION...    the stranger's project, in build/
configure() {
    run cmake -S "$consumer" -B build "$@"
}

# usage: build_consumer CMAKE_OPTION...
build_consumer() {
    configure "$@"
    expect_status 0
    succeed cmake --build build
}

# usage: expect_falls PROGRAM...    as physics says, and all to the same bits
expect_falls() {
    local program first=
    for program; do
        succeed "$program"
        expect_in .stdout "speed=-10.00 hash=${first#*hash=}"
        first=$(<.stdout)
    done
}

expect_fires() {
    succeed "$1"
    expect_in .stdout "bullets=7"
}

# usage: expect_linked static|shared PROGRAM...
expect_linked() {
    local program
    for program in "${@:2}"; do
        succeed readelf --dynamic "$program"
        case $1 in
        static) expect_not_in .stdout libhazumi ;;
        shared) expect_in .stdout "[libhazumi.so.$soversion]" ;;
        esac
    done
}
