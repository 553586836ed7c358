#!/bin/sh
# Plays each Lua example of the manual. A comment "--> TEXT" is a line that it must print. An
# example that is not a whole game runs as the on_start of one.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

# The tutorial's are edits, which test_tutorial.sh makes.
awk '/^```lua/ && FILENAME !~ /tutorial.md$/ { file = "example_" NR ".txt"; next }
     /^```/ { file = "" } file { print >file }' \
    "$root"/README.md "$root"/docs/*.md

cp "$root"/docs/art/* .

for example in example_*.txt; do
    if grep -q '^return hz.game' "$example"; then
        cp "$example" game.lua
    else
        printf 'return hz.game { on_start = function() %s\nend }' "$(cat "$example")" >game.lua
    fi
    check "$example runs" ends_with 0 '*' run game.lua --headless --frames 300
    sed -n 's/.*--> //p' "$example" >expected.txt
    check "$example prints what it says" diff expected.txt out.txt
done

# The manual names every function, method and field of the annotations.
sed -n 's/^function [A-Za-z0-9]*[.:]\([a-z_0-9]*\).*/\1/p; s/^---@field \([a-z_0-9]*\).*/\1/p' \
    "$root"/runner/annotations/*.lua | sort -u >names.txt
while read -r name; do
    check "the Lua pages name $name" grep -qw "$name" "$root"/docs/lua*.md
done <names.txt

finish
