#!/bin/sh
# What the program says of images and fonts that are missing or damaged.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

mkdir game
cp "$root/docs/art/ships.png" game/
cp game/ships.png outside.png
head -c 400 game/ships.png >game/cut.png
echo 'GIF89a, under a wrong name' >game/other.png
: >game/empty.png

# usage: declaring FIELDS
declaring() {
    printf -- '-- a game\nlocal ship = hz.kind { %s }
        return hz.game { size = { 60, 40 }, on_frame = function(game)
          ship:spawn(30, 20).text = game.frame
        end }' "$1" >game/main.lua
}

# usage: refused FIELDS PATTERN
refused() {
    declaring "$1"
    check "$1 stops a run" ends_with 1 "game/main.lua:2: hz.kind: $2" run game --headless
    check "$1 fails a check" ends_with 1 "game/main.lua:2: hz.*: $2" check game
}

refused 'sprite = "ship.png"' "cannot read 'ship.png': *"
refused 'sprite = "cut.png"' 'cut.png is a damaged PNG image (*)'
refused 'sprite = "other.png"' 'other.png is not in the PNG format; save it as a PNG image'
refused 'sprite = "empty.png"' 'empty.png is empty; *'
refused 'sprite = "../outside.png"' "cannot read '../outside.png': *"
refused 'font = "none.ttf"' "cannot read 'none.ttf': *"
refused 'font = "ships.png"' 'ships.png is not a TrueType or OpenType font'

# usage: shot FILE
shot() {
    "$hazumi" run game --headless --frames 3 --screenshot "$1" 2>err.txt
}

differ() {
    ! cmp -s "$1" "$2"
}

latin=/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
declaring ''
check 'text is shown' shot default.png
check 'with nothing said' test ! -s err.txt
export HAZUMI_FONT=none.ttf
check 'with no font a game plays on' shot blank.png
check 'and says so once' test "$(grep -c 'no text is shown' err.txt)" = 1
check 'and shows no text' differ blank.png default.png
cp "$latin" game/own.ttf
declaring 'font = "own.ttf"'
check "a game's own font needs no other" shot own.png
check 'and nothing is said' test ! -s err.txt
check 'and it is used' differ own.png default.png
unset HAZUMI_FONT

mkdir -p packed/fonts
cp "$hazumi" packed/hazumi
cp "$latin" packed/fonts/VL-PGothic-Regular.ttf
hazumi=packed/hazumi
declaring ''
shot packed.png
check 'a font beside the program comes first' cmp packed.png own.png

finish
