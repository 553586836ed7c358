#!/bin/sh
# The manual's links lead somewhere, and its names, limits, versions and flags are the product's.
#
# usage: test_pages.sh PROGRAM
# shellcheck source=../runner/testing.sh
. "$(dirname "$0")/../runner/testing.sh"
export LC_ALL=C

# usage: is_silent COMMAND...
is_silent() {
    "$@" >"$scratch/said.txt" && ! grep . "$scratch/said.txt"
}

broken_links() {
    awk -v paths="$scratch/paths.txt" -f "$here/links.awk" "$@"
    while read -r place path; do
        [ -e "$path" ] || echo "$place: there is no file $path"
    done <"$scratch/paths.txt"
}

# usage: lacking LIST FILE...    Prints the words of LIST that are in none of the files.
lacking() {
    list=$1
    shift
    [ -s "$list" ] || echo "$list is empty"
    cat "$@" | tr -cs 'A-Za-z0-9_' '\n' | sort -u >"$scratch/words.txt"
    sort -u "$list" | comm -23 - "$scratch/words.txt"
}

# shellcheck disable=SC2016 # the backquotes are Markdown's
printf '%s\n' '# A `b`, c' '[good](#a-b-c) [bad](#a-b) [gone](gone.md) `src/gone.c`' \
    '```js' '```' '' '    hz_world_step(world);' ' ```c' >bad.md
check "a bad page has six faults" [ "$(broken_links bad.md | wc -l)" = 6 ]

cd "$root"
set -- README.md CONTRIBUTING.md docs/*.md
check "links and blocks" is_silent broken_links "$@"
for file in docs/*.md; do
    check "the README leads to $file" grep -q "^README.md:[0-9]* $file$" "$scratch/paths.txt"
done
for file in docs/images/*; do
    check "a page shows $file" grep -q " $file$" "$scratch/paths.txt"
done
grep -rohI 'docs/[a-z0-9.-]*\.md' include src runner games bench scripts tests | sort -u |
    while read -r page; do [ -e "$page" ] || echo "$page"; done >"$scratch/pages.txt"
check "the pages that comments name" is_silent cat "$scratch/pages.txt"

# A name that ends in _ stands for a family.
grep -ohwE '(hz|HZ)_[A-Za-z0-9_]*[A-Za-z0-9]' "$@" >"$scratch/c.txt"
find include src -name '*.[ch]' -exec cat {} + >"$scratch/source.txt"
check "names of C" is_silent lacking "$scratch/c.txt" "$scratch/source.txt"

sed -n 's/^function hz\.//p; /^---@class hz$/,/^$/s/^---@field //p' runner/annotations/*.lua |
    sed 's/[ (].*//' >"$scratch/members.txt"
for page in "$@"; do
    [ "$page" = docs/check.md ] || grep -ohE '\bhz\.[a-z][a-z0-9_]*' "$page" || true # it misspells
done | cut -c4- >"$scratch/lua.txt"
check "names of Lua" is_silent lacking "$scratch/lua.txt" "$scratch/members.txt"

sed -n 's/^function [A-Za-z0-9]*[.:]\([a-z_0-9]*\).*/\1/p; s/^---@field \([a-z_0-9][a-z_0-9]*\).*/\1/p' \
    runner/annotations/*.lua >"$scratch/annotated.txt"
check "the Lua pages teach every name" is_silent lacking "$scratch/annotated.txt" docs/lua*.md

for flag in $("$hazumi" --help | grep -oE -- '--[a-z]+' | sort -u); do
    check "runner.md has $flag" grep -qw -- "$flag" docs/runner.md
done

check "limits" is_silent awk -f "$here/limits.awk" include/hazumi/*.h docs/limits.md

version_in_the_manual() {
    sed -n "s/^| \[$1\][^|]*| \([0-9]*\) |.*/\1/p" "$root/docs/formats.md"
}
check "the snapshot's version" grep -rqw "define HZ_SNAPSHOT_FORMAT $(version_in_the_manual Snapshot)" include
check "the OBAQ save's" grep -rqw "FORMAT = $(version_in_the_manual 'OBAQ save')" src/obaq

cd "$scratch"
echo 'return hz.game { on_start = function() hz.save("a", 1) end }' >game.lua
"$hazumi" run game.lua --headless --frames 1 --record game.hzr
check "the replay's" [ "$(od -An -j8 -N1 -tu1 game.hzr | tr -d ' ')" = "$(version_in_the_manual Replay)" ]
check "the save store's" grep -rqx "hazumi save $(version_in_the_manual 'Save store')" "$XDG_DATA_HOME"

finish
