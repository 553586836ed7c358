#!/bin/sh
# Plays a suite of api/ as a game, with harness.lua after it. Its lines keep their numbers.
#
# usage: run_suite.sh PROGRAM SUITE
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

cp "$root"/docs/art/* .
game=$(basename "$2")
{
    printf 'local function suite(test, step, near, same, fails) '
    cat "$2"
    echo end
    cat "$here/harness.lua"
} >"$game"
"$hazumi" run "$game" --headless >out.txt
cat out.txt
grep -qx '[1-9][0-9]* passed, 0 failed' out.txt
