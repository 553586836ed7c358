#!/bin/sh
# Fuzzes the given targets, or all, one after another, and stops at the first fault. Each goes on
# from the corpus that it has left in BUILD_FOLDER/corpus.
#
# usage: run.sh BUILD_FOLDER SECONDS [TARGET...]
set -eu

usage="usage: run.sh BUILD_FOLDER SECONDS [TARGET...]"
build=${1:?$usage}
seconds=${2:?$usage}
here=$(dirname "$0")
shift 2
if [ $# -eq 0 ]; then
    for folder in "$here"/inputs/*; do
        set -- "$@" "${folder##*/}"
    done
fi

# Short inputs run faster, and reach as much.
longest_input() {
    case $1 in
    snapshot | obaq) echo 9000 ;;
    bulletml) echo 1500 ;;
    *) echo 600 ;;
    esac
}

# Only the scalar kernels are sanitized in this build.
export HAZUMI_SIMD=scalar UBSAN_OPTIONS=print_stacktrace=1
mkdir -p "$build/corpus/snapshot" "$build/found"
"$build/tests/test_fuzz.inputs" "$build/corpus/snapshot"

for target; do
    mkdir -p "$build/corpus/$target"
    words=$here/words/$target.dict
    [ -f "$words" ] || words=
    "$build/hazumi-fuzz" --target="$target" ${words:+"-dict=$words"} -timeout=20 \
        -max_total_time="$seconds" -max_len="$(longest_input "$target")" \
        -artifact_prefix="$build/found/$target-" "$build/corpus/$target" "$here/inputs/$target"
done
