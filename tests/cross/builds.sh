# shellcheck shell=bash
# How each build is configured and run. A build's name is PLATFORM-COMPILER-LEVEL.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
out=$root/build-cross

export WINEPREFIX=$out/wine WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winebus.sys,wineusb.sys,winemenubuilder.exe=' # idle, or ask
export NODE_PATH=/usr/share/nodejs # where Debian keeps what its Emscripten needs
unset HAZUMI_SIMD DISPLAY WAYLAND_DISPLAY MAKEFLAGS CFLAGS LDFLAGS

is_build() {
    [[ $1 =~ ^((linux|arm64|win32|win64)-(gcc|clang)|wasm(_threads)?-clang)-O[0-3s]$ ]]
}

# Sets, for the build of that name:
#   folder    where it is built
#   options   for CMake
#   runner    the command that runs its programs, and `suffix`, which their names end in
#   simds     the instruction sets that it must run
#   threads   how many of the scene's three threads it must get
# shellcheck disable=SC2034 # they are for the caller
describe() {
    local platform compiler level flags
    IFS=- read -r platform compiler level <<<"$1"
    folder=$out/$1 flags=-$level options=() runner=() suffix='' simds='scalar sse2' threads=3
    ! grep -qw avx2 /proc/cpuinfo || simds+=' avx2'
    case $platform in
    arm64)
        options=(--toolchain "$root/cmake/arm64.cmake") runner=(qemu-aarch64) simds='scalar neon'
        ;;
    win32 | win64)
        options=(--toolchain "$root/cmake/mingw.cmake") runner=(wine) suffix=.exe
        [[ $platform == win64 ]] || options+=(-DMINGW_CPU=i686)
        ;;
    wasm*)
        options=(--toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake")
        runner=(node --no-experimental-fetch) suffix=.js simds=scalar
        if [[ $platform == wasm ]]; then threads=1; else flags+=' -pthread'; fi
        ;;
    esac
    case $platform-$compiler in
    linux-* | win*-clang | arm64-clang) options+=("-DCMAKE_C_COMPILER=$compiler") ;;
    esac
    options+=(-DCMAKE_BUILD_TYPE=None "-DCMAKE_C_FLAGS=$flags")
}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}
