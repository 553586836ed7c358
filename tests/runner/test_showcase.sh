#!/bin/sh
# games/showcase, played by written input and by itself. Heaps are chaotic, so nothing here rests on
# where one scrap falls.
# shellcheck source=testing.sh
# shellcheck disable=SC2016 # the dollars are awk's
. "$(dirname "$0")/testing.sh"

cp -R "$root/games/showcase" game
cp "$here/showcase_probe.lua" game/probe.lua

play() {
    "$hazumi" run game/probe.lua --headless "$@" >rows.txt
}

stages_are() {
    [ "$(cut -d ' ' -f 1 rows.txt | tr '\n' ' ')" = "$1 " ] || { cat rows.txt && false; }
}

# usage: row NUMBER CONDITION
row() {
    awk -v wanted="$1" 'NR == wanted {
        frame = $2; demo = $3; score = $4; lives = $5; bombs = $6; grazes = $7; bounces = $8
        best = $9; wrecks = $10; holds = '"$2"'
    } END { exit !holds }' rows.txt || { cat rows.txt && false; }
}

check "check finds no fault" ends_with 0 '*ok' check "$root/games/showcase"

cat >input.txt <<'TEXT'
30
1 start
until one
36 up fire          # into the way of the first cranes
130 fire
1 p
1 bomb
5
1 pause
200                 # long enough to be shot, were it not paused
1 pause
until game_over     # hands off
70
1 start
until title
1
TEXT
check "a player's game runs" play --input input.txt
check "it ends in stage one" stages_are "title one one pause one game_over title"
check "it starts afresh" row 2 'demo == "false" && score == 0 && lives == 3 && bombs == 2'
check "cranes score, and leave wreckage" row 3 'score >= 300 && lives == 3 && wrecks >= 15'
check "a bomb is spent" row 4 'bombs == 1'
check "a pause stops the stage" row 5 'frame < 180 && lives == 3'
check "the last life ends it, and the score is saved" row 6 'lives == 0 && score > 0 && best == score'

printf 'until one\n400\n1 fire\n5\n' >input.txt
check "a key in the demo" play --input input.txt
check "starts stage one again" stages_are "title one one"
check "in the demo's place" row 2 'demo == "true"'
check "with none of its score" row 3 'demo == "false" && frame == 1 && score == 0'

check "left alone, it runs" play --frames 20000
check "through to the ending" stages_are "title one two boss ending title"
check "and plays well" row 5 'lives >= 2 && score > 150000 && grazes > 50 && bounces > 50'
check "but sets no record" row 6 'best == 0'

finish
