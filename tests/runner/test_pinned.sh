#!/bin/sh
# A replay plays with the same hashes in every release that has its simulation version.
#
# If this fails, a result has changed. Either undo that, or raise HZ_SIMULATION_VERSION to N and, in
# tests/runner, record one more. The older ones stay, to show that they still open.
#
#     hazumi run pinned --headless --input pinned/input.txt --record pinned/simulation_N.hzr
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

version=$(sed -n 's/^#define HZ_SIMULATION_VERSION //p' "$root/include/hazumi/api.h")
cp -r "$here/pinned" .

# usage: repeats OPTION...
repeats() {
    ends_with 0 '*' run pinned --headless --replay "pinned/simulation_$version.hzr" "$@" &&
        test "$(cat err.txt)" = "pinned/simulation_$version.hzr: played 300 frames as recorded"
}

check "the stored replay plays as it was recorded" repeats --state
for what in contacts hits clashes grazes burns cancelled; do
    check "it has $what" grep -q "^state.$what=[1-9]" out.txt
done
check "on three threads" repeats --threads 3
export HAZUMI_SIMD=scalar
check "with no SIMD" repeats

for replay in pinned/*.hzr; do
    "$hazumi" run pinned --headless --replay "$replay" 2>err.txt || true
    check "$replay plays to its end" grep -q 'played 300 frames' err.txt
done
finish
