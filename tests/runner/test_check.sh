#!/bin/sh
# hazumi check on games: what it finds, what it lets be, and that it plays nothing.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

cp -R "$here/checked/wrong" "$here/checked/right" .

check "the wrong game starts" ends_with 1 '*lives*' run wrong --headless
check "the wrong game fails" ends_with 1 '*' check wrong
mv err.txt found.txt
grep -rn -e ' --! [^T]' wrong | sed 's/^\([^:]*:[0-9]*:\).* --! /\1 /' >marked.txt
while read -r place ending; do
    line=$(grep "^$place " found.txt || true)
    # shellcheck disable=SC2254 # it is meant as a pattern
    case $line in *$ending) is_found=true ;; *) is_found=false ;; esac
    check "$place $ending, and not: $line" $is_found
done <marked.txt
check "the reader is not named" test "$(grep -c reader/ found.txt)" = 0
check "nothing else is said" test "$(wc -l <found.txt)" = "$(wc -l <marked.txt)"
check "a file's game is what it requires" ends_with 1 '*parts/late.lua:7*destroy??' check wrong/main.lua

check "the right game plays" ends_with 0 '' run right --headless --frames 20
for game in right/main.lua "$root"/games/*/main.lua; do
    check "$game" ends_with 0 "$game: ok" check "${game%/main.lua}"
done

# usage: declares TEXT PATTERN    where TEXT may have the escapes of printf's %b
declares() {
    printf '%b' "$1" >game.lua
    check "$1" ends_with 1 "$2" check game.lua
}

declares 'hz.kind {\nhelth = 1,\ncolour = "#fff" }' \
    "game.lua:2: hz.kind: unknown field 'helth'; did you mean 'health'??game.lua:3: *'color'?"
declares 'return hz.game { stages = {\none = { links = { again = "oen" } } } }' \
    "game.lua:2: hz.game: unknown stage 'oen'; did you mean 'one'?"
declares 'local stage = { ["on_" .. "fram"] = print }\nreturn hz.game { stages = { one = stage } }' \
    "game.lua:2: hz.game: stages.one: unknown field 'on_fram'; did you mean 'on_frame'?"
declares 'hz.kind { group = { "shot" }, on_hit = { wall = print,\nshto = print } }\nreturn hz.game {}' \
    "game.lua:2: on_hit: nothing is in the group 'shto'; did you mean 'shot'?"
declares '\nhz.sprite("ship" .. ".png")' "game.lua:2: hz.sprite: cannot read 'ship.png': *folder"
declares 'hz.kind {\nsprite = "../ship.png" }' "game.lua:2: *only files inside its own folder*'..'"
declares 'error "first"\nhz.quti()' "game.lua:1: first?game.lua:2: hz: unknown name 'quti'*"
declares '\nlocal = 1' "game.lua:2: <name> expected near '='"
declares 'hz.game {}' 'game.lua:1: the file must end with*'
printf '\n\nif then' >broken.lua
declares 'return hz.game { on_start = function() require "broken" end }' 'broken.lua:3: unexpected symbol*'

cat >game.lua <<'LUA'
print "declared"
hz.save("best", 1)
string.find, string.sub = nil, nil
return hz.game { on_start = error, on_frame = error }
LUA
check "nothing is played or printed" ends_with 0 'game.lua: ok' check game.lua
check "nothing is saved" test ! -e "$XDG_DATA_HOME"

finish
