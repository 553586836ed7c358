#!/bin/sh
# --input, --seed and --from.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

cp "$here/steered_game.lua" game.lua
cat >play.txt <<'TEXT'
# Holding fire through two lines presses it once.
10 right fire
5  fire left   mouse=30,-40  # a comment

1
3 z wheel=2
1 bomb
1
TEXT
report='frame 21: x=105 shots=2 mouse=(30.0, -40.0) wheel=2'
check "actions, keys and the mouse" ends_with 0 "$report" run game.lua --headless --input play.txt
check "it ends with the file, in silence" test ! -s err.txt
{ printf '\357\273\277' && sed 's/$/\r/' play.txt; } >windows.txt
check "a byte-order mark and CRLF" ends_with 0 "$report" run game.lua --headless --input windows.txt
check "--frames ends it sooner" ends_with 0 '' run game.lua --headless --input play.txt --frames 20
printf '4000 right\n1 bomb' >long.txt
check "--frames plays on with nothing held" ends_with 0 'frame 4002: x=4100 *' \
    run game.lua --headless --input long.txt --frames 4010

# usage: refuses LINE PATTERN
refuses() {
    printf '1 left\n%s\n' "$1" >bad.txt
    check "$1" ends_with 1 "bad.txt:2: $2" run game.lua --headless --input bad.txt
}
refuses '3 fier' "unknown action or key 'fier'; did you mean 'fire'?"
refuses '1 %s%n' "unknown action or key '%s%n'"
refuses 'left' 'a line begins with how many frames*'
refuses '0 left' 'a line begins with how many frames*'
refuses '99999999999999999999' 'a line begins with how many frames*'
refuses '1 mouse=3' '*as in mouse=120,45'
refuses '1 mouse=3,40000' '*as in mouse=120,45'
refuses '1 wheel=up' '*as in wheel=-1'
refuses 'until' '*stage must follow*'
refuses '1 a b c d e f g h i j k l m n o p q' '*at most 16 actions'
refuses "1 $(printf %070d 0)" '*at most 63 bytes'
check "no such file" ends_with 1 'none.txt: cannot read the input: No such*' run game.lua --input none.txt
printf '1\0 \0' >wide.txt
check "UTF-16" ends_with 1 'wide.txt:1: *UTF-16*' run game.lua --input wide.txt

cat >stages.lua <<'LUA'
local function count(stage)
  if hz.held "fire" then hz.state.shots = hz.state.shots + 1 end
  if stage.frame == 20 then stage:go "next" end
end
local function fill()
  local state = hz.state
  state.plain = { 1.5, true, name = "a\\b\nc", [false] = 1, run = print, place = hz.vec2(1, 2) }
  state.plain.again = state.plain
end
return hz.game { start = "one", state = { shots = 0, plain = false }, stages = {
  one = { links = { next = "two" }, on_frame = count },
  two = { links = { next = "last" }, on_frame = count },
  last = { on_start = fill },
  secret = {},
} }
LUA
printf 'until one fire\nuntil two\n5 fire\n' >stages.txt
check "until, and --state" ends_with 0 'frame=26?stage=two?stage_frame=6?state.plain=false?state.shots=5' \
    run stages.lua --headless --input stages.txt --state
check "--stage and --from" ends_with 0 'frame=9?stage=two?stage_frame=9?*?hash=*' \
    run stages.lua --headless --stage two --from 5 --frames 9 --state --hash
"$hazumi" run stages.lua --headless --stage last --frames 0 --state | grep '^state' >state.txt
check "--state has the plain values, in order" diff - state.txt <<'TEXT'
state.plain.1=1.5
state.plain.2=true
state.plain.again.1=1.5
state.plain.again.2=true
state.plain.again.name=a\\b\nc
state.plain.name=a\\b\nc
state.shots=0
TEXT
check "--state with no stages" ends_with 0 'frame=3' run game.lua --headless --frames 3 --state
check "a misspelt --stage" ends_with 1 "*unknown stage 'lats'; did you mean 'last'?*" \
    run stages.lua --headless --stage lats
echo 'until secert' >stages.txt
check "a misspelt until" ends_with 1 "stages.txt:1: unknown stage 'secert'; did you mean 'secret'?" \
    run stages.lua --headless --input stages.txt
echo 'until secret' >stages.txt
check "a stage that never comes" ends_with 1 "stages.txt:1: *not come in 36000 frames; the game is in 'last'" \
    run stages.lua --headless --input stages.txt

hash_of() {
    "$hazumi" run game.lua --headless --frames 30 --hash "$@" | tail -n 1
}
check "the seed is 0 with no window" test "$(hash_of)" = "$(hash_of --seed 0)"
check "a seed repeats" test "$(hash_of --seed 7)" = "$(hash_of --seed 7)"
check "another seed differs" test "$(hash_of --seed 7)" != "$(hash_of --seed 8)"
check "--from leaves play as it is" \
    test "$(hash_of --input play.txt)" = "$(hash_of --input play.txt --from 12)"
check "--seed -1" ends_with 2 '*--seed needs a whole number*' run --seed -1
check "--from soon" ends_with 2 '*--from needs*' run --from soon
check "--input with no name" ends_with 2 "*a name must follow '--input'*" run --input

finish
