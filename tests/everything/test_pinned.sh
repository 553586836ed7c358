#!/bin/sh
# The scene that uses every feature ends in the hash that is pinned for this simulation version.
#
# usage: test_pinned.sh PLAY [--renew]
set -eu
here=$(dirname "$0")
version=$(sed -n 's/^#define HZ_SIMULATION_VERSION //p' "$here/../../include/hazumi/api.h")
pin=$here/simulation_$version.hash

lines=$("$1")
hash=$(echo "$lines" | grep -o 'hash=[0-9a-f]*' | sort -u)
if [ "$(echo "$hash" | wc -w)" -ne 1 ]; then
    printf 'The instruction sets disagree:\n%s\n' "$lines"
    exit 1
fi

if [ "${2-}" = --renew ]; then
    echo "$hash" | tee "$pin"
elif [ "$hash" != "$(cat "$pin")" ]; then
    echo "The scene gives $hash, which is not that in $pin."
    echo "If a released version's results were meant to change, raise HZ_SIMULATION_VERSION. Then,"
    echo "or if only the scene has changed, run: cmake --build build --target renew_pinned_hash"
    exit 1
fi
