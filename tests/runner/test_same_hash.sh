#!/bin/sh
# A game ends in the same world on every instruction set, and whether drawn or not.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

unset HAZUMI_SIMD
set -- run "$root/games/sandbox" --headless --frames 600 --hash
heap=$("$hazumi" "$@" --screenshot a.png)
check "the sandbox on five threads" ends_with 0 "$heap" "$@" --threads 5

# With no GAME it is the showcase, which is built in.
expected=$("$hazumi" run "$root/games/showcase" --headless --frames 600 --hash --screenshot a.png)
check "the hash changes with play" test "$expected" != "$("$hazumi" run --headless --frames 9 --hash)"
check "five threads" ends_with 0 "$expected" run --headless --frames 600 --hash --threads 5
check "no threads" ends_with 2 '*--threads needs a whole number from 1 to 64*' run --threads 0

for simd in scalar sse2 avx2 neon; do
    export HAZUMI_SIMD=$simd
    if "$hazumi" run --headless --frames 0 2>&1 | grep -q 'this processor lacks'; then
        echo "skipped: $simd"
    else
        check "$simd" ends_with 0 "$expected" run --headless --frames 600 --hash
        check "the sandbox in $simd" ends_with 0 "$heap" "$@"
    fi
done

# The order of a table's keys differs from run to run, and must not reach the groups' bits.
unset HAZUMI_SIMD
cat >groups.lua <<'LUA'
return hz.game { on_start = function()
  hz.body { shape = hz.circle(1), on_contact = { a = print, b = print, c = print, d = print } }
  hz.body { type = "static", shape = hz.circle(1):at { 9, 9 }, group = "c", logs = "e" }
end }
LUA
expected=$("$hazumi" run groups.lua --headless --frames 1 --hash)
for run in 1 2 3 4 5; do
    check "groups, run $run" ends_with 0 "$expected" run groups.lua --headless --frames 1 --hash
done

finish
