#!/usr/bin/env bash
# Builds Hazumi for each platform in build-cross/, runs it there, and checks that all builds agree.
# A second run repeats only what has changed. docs/platforms.md says what is checked.
#
# usage: run.sh [--tests=all|PATTERN,...] [BUILD...]
# as in: run.sh --tests=joints/*,world/draw linux-gcc-O3 win32-clang-O0 msvc
set -euo pipefail
source "$(dirname "$0")/builds.sh"

usual_builds=(
    {linux,win64,win32,arm64}-gcc-O3 {wasm_threads,linux}-clang-O3
    {arm64,wasm,win64,linux}-clang-O0 {win32,linux}-gcc-O0 msvc
)

# The library's tests that a platform is most likely to upset.
usual_tests='base/*;motion/pattern_text;geometry/bad_input;physics/bad_input'
usual_tests+=';world/script_language;snapshot/calls;snapshot/versions;threads/team'
all_tests='base/*;characters/*;geometry/*;joints/*;motion/*;physics/*;queries/*;snapshot/*'
all_tests+=';swarm/*;threads/*;world/*'

tests_of() {
    local patterns=$tests
    [[ $tests || ! $1 =~ ^(win..-gcc|arm64-gcc|wasm_threads-clang)-O3$ ]] || patterns=$usual_tests
    [[ ! $patterns || $1 != win* ]] || patterns+=';obaq/*;bulletml/files'
    echo "$patterns"
}

build() {
    if [[ $1 == msvc ]]; then
        "$root/tests/cross/check_for_msvc.sh"
        return
    fi
    describe "$1"
    options+=("-DRUNNER=$(IFS=';' && echo "${runner[*]}")" "-DTESTS=$(tests_of "$1")")
    if [[ ! -f $folder/options.txt || $(<"$folder/options.txt") != "${options[*]}" ]]; then
        cmake -S "$root/tests/cross/project" -B "$folder" -G Ninja "${options[@]}"
        echo "${options[*]}" >"$folder/options.txt"
    fi
    cmake --build "$folder" --parallel 1 -- -k 0
}

# usage: in_parallel FUNCTION BUILD...    Calls it for each, and prints the log of any that fails.
in_parallel() {
    local name failures=0 running=0
    for name in "${@:2}"; do
        if ((running++ >= ${JOBS:-$(nproc)})); then
            wait -n || ((++failures))
            ((--running))
        fi
        logged "$1" "$name" &
    done
    while ((running-- > 0)); do
        wait -n || ((++failures))
    done
    ((failures == 0)) || fail "$1, in $failures of the builds"
}

logged() {
    local log=$out/$2.$1.log status=0
    "$1" "$2" &>"$log" & # on its own, so that `set -e` holds within
    wait $! || status=$?
    ((status == 0)) || grep -v '^\[[0-9]*/[0-9]*\]' "$log" | tail -n 40
    printf '%-8s%-24s%s\n' "$1" "$2" "$( ((status == 0)) && echo ok || echo "FAILED: see $log")"
    return "$status"
}

# Plays on from the snapshot of the next build in the list. All are the same bytes, so any stands for
# the rest.
resume() {
    describe "$1"
    local snapshot=$out/${next_of[$1]}/world.snapshot program
    cd "$folder"
    for program in play play_from_dll; do
        [[ -f $program$suffix ]] || continue
        if [[ $program$suffix -nt $program.resumed || libhazumi.dll -nt $program.resumed ]] ||
            ! cmp -s "$snapshot" "$program.resumed_from"; then
            "${runner[@]}" "./$program$suffix" resume "$snapshot" game.state >resumed.part
            cp "$snapshot" "$program.resumed_from"
            mv resumed.part "$program.resumed"
        fi
    done
}

main() {
    tests=
    if [[ ${1-} == --tests=* ]]; then
        tests=${1#*=}
        tests=${tests//,/;}
        [[ $tests != all ]] || tests=$all_tests
        shift
    fi
    (($# > 0)) || set -- "${usual_builds[@]}"
    local name played=() i
    for name; do
        if is_build "$name"; then
            played+=("$name")
        elif [[ $name != msvc ]]; then
            echo "usage: run.sh [--tests=all|PATTERN,...] [BUILD...]    $name is none of these:" >&2
            echo "    {linux,arm64,win32,win64}-{gcc,clang}-O3, wasm{,_threads}-clang-O3," \
                "the same at -O0, -O1, -O2 or -Os, and msvc" >&2
            exit 2
        fi
    done
    declare -A next_of
    for i in "${!played[@]}"; do
        next_of[${played[i]}]=${played[(i + 1) % ${#played[@]}]}
    done

    mkdir -p "$out"
    if [[ $* == *win* ]]; then
        mkdir -p "$WINEPREFIX"
        trap 'wineserver -k' EXIT # this prefix's own
        wineserver -p || true     # it is there already, if a run was cut short
        wineboot &>"$out/wine.log"
    fi
    in_parallel build "$@"
    ((${#played[@]} > 0)) || return 0
    in_parallel resume "${played[@]}"
    "$root/tests/cross/compare.sh" "${played[@]}"
}

main "$@"
