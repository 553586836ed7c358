#!/usr/bin/env bash
# Checks what the builds of run.sh have left: that each ran as it should, and that all agree.
#
# usage: compare.sh BUILD...
set -euo pipefail
source "$(dirname "$0")/builds.sh"

least_helped_loops=8
first=$out/$1
result=$(grep -om 1 'hash=.*' "$first/saved.txt")
failures=0

object() {
    echo "FAILED: $name: $*"
    ((++failures))
}

# usage: check_lines FILE THREADS    It must have the result, from each instruction set.
check_lines() {
    local simd threads_had helped rest seen=()
    while read -r simd threads_had helped rest; do
        seen+=("${simd#*=}")
        [[ $rest == "$result" ]] || object "$1: $simd gives $rest"
        [[ $threads_had == "threads=$2" ]] || object "$1: $simd had $threads_had, not $2"
        (($2 == 1 || ${helped#*=} >= least_helped_loops)) || object "$1: $simd has only $helped"
    done < <(tr -d '\r' <"$1")
    [[ ${seen[*]} == "$simds" ]] || object "$1: it ran ${seen[*]}, not $simds"
}

# The emulator lists the code that it runs. It must have run every NEON kernel, and vector
# multiplications within them.
check_neon() {
    if [[ play -nt executed.txt ]]; then
        qemu-aarch64 -d in_asm -D executed.log ./play >/dev/null
        awk '/^IN:/ { name = $2; print name } /fmul +v[0-9]+\.4s/ && name ~ /_neon$/ { print "fmul" }' \
            executed.log | sort -u >executed.txt
        rm executed.log
    fi
    local idle
    idle=$(aarch64-linux-gnu-nm play | awk '/_neon$/ { print $3 }' | sort | comm -23 - executed.txt)
    [[ -z $idle ]] || object "the scene never runs ${idle//$'\n'/, }"
    grep -qx fmul executed.txt || object "no kernel ran a NEON multiplication"
}

check_dlls() {
    local dll others
    for dll in *.dll; do
        others=$(x86_64-w64-mingw32-objdump -p "$dll" | sed -n 's/.*DLL Name: //p' |
            grep -vixE 'kernel32\.dll|msvcrt\.dll' || true)
        [[ -z $others ]] || object "$dll needs $others"
    done
}

result=${result%$'\r'}
for name; do
    describe "$name"
    cd "$folder"
    check_lines saved.txt "$threads"
    check_lines play.resumed 1
    cmp -s world.snapshot "$first/world.snapshot" || object "its snapshot differs from that of $1"
    diff --strip-trailing-cr random_games.txt "$first/random_games.txt" ||
        object "its random games differ from those of $1"
    if [[ -f play_from_dll.exe ]]; then
        check_lines play_from_dll.resumed 1
        check_dlls
    fi
    [[ $name != arm64-gcc-O3 ]] || check_neon
    printf '%-24s%-18s threads=%s %s\n' "$name" "$simds" "$threads" "$(grep -om 1 'hash=\w*' saved.txt)"
done
((failures == 0)) || fail "$failures of the comparisons"
echo "All $# builds agree."
