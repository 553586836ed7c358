#!/bin/sh
# Plays each block of Lua and each script in the manual. A comment "--> TEXT" is a line that it must
# print. Lua that is not a whole game runs as the on_start of one.
#
# usage: test_games.sh PROGRAM FOLDER_OF_BLOCKS
# shellcheck source=../runner/testing.sh
. "$(dirname "$0")/../runner/testing.sh"
blocks=$2

cp "$root"/docs/art/* .

# So that what waits for a key runs too.
cat >input.txt <<'END'
20
1 space
5 right down left_shift
1 pause
2
1 pause
2 mouse=400,300 mouse_left
9 mouse=450,250 mouse_left
END

for block in "$blocks"/*.lua; do
    game=${block##*/}
    case $game in
    tutorial_*) continue ;; # these are edits, which runner/test_tutorial.sh makes and plays
    esac
    if grep -q '^return hz.game' "$block"; then
        cp "$block" "$game"
    else
        printf 'return hz.game { on_start = function() %s\nend }' "$(cat "$block")" >"$game"
    fi
    check "$game runs" ends_with 0 '*' run "$game" --headless --input input.txt --frames 300
    check "$game has no complaint" diff /dev/null err.txt
    sed -n 's/.*--> //p' "$block" >expected.txt
    check "$game prints what it says" diff expected.txt out.txt
done
check "they pass check" ends_with 0 '*' check ./*.lua

for block in "$blocks"/*.script; do
    check "$block fires" ends_with 0 '*?300?[1-9][0-9]*' \
        preview "$block" --headless --stats --frames 300
done

finish
