#!/bin/sh
# Saves a game's file while it plays in a real window.
# shellcheck source=window_testing.sh
. "$(dirname "$0")/window_testing.sh"

# usage: save STEP [FIELD]. STEP, on line 4, is what a shot adds to the score.
save() {
    cat >game.new <<LUA
local score = 0
return hz.game { size = { 320, 200 }, background = "#00f", ${2-}
  on_frame = function(game)
    if hz.pressed "fire" then score = score + $1 end
    if hz.pressed "escape" then hz.quit() end
    game.title = "score " .. score
  end }
LUA
    mv game.new game.lua
}

save 1 'oops'
play '^game.lua:3: ' run game.lua --record first.hzr
check "a game that cannot start shows its error" eventually hides 5 300 000000
save 1
check "and starts when it is mended" title_becomes 'score 0'
check "at its own size" eventually shows 310 190 0000ff
check "and no larger" eventually shows 330 190 000000

xdotool key space
check "it plays" title_becomes 'score 1'
xdotool key z
check "on" title_becomes 'score 2'
xdotool key F3
check "a pause" title_becomes 'score 2 (paused*'
place=$(xdotool getwindowname "$window" | sed 's/score 2 //')
save 10
check "a save returns to the frame, by the same input" title_becomes "score 20 $place"
cp game.lua ten.lua

save ')'
check "a syntax error names file and line" title_becomes "game.lua:4: unexpected symbol near ')'"
check "and covers the game" eventually hides 310 190 0000ff
save '{}'
check "an error on the way back" title_becomes 'game.lua:4: attempt to perform arithmetic*'
rm game.lua
check "a file that is gone" title_becomes 'game.lua: cannot read the game*'
cat ten.lua >game.lua
check "the next good save goes on from the same place" title_becomes "score 20 $place"
check "and shows the game" eventually shows 310 190 0000ff

save '(score < 200 and 100 or nil)'
check "a fault that lies ahead" title_becomes "score 200 $place"
xdotool key F3 space
check "shows when it is reached" title_becomes 'game.lua:4: attempt to perform arithmetic on a nil*'
save 1000
check "the mended frame gets its input" title_becomes 'score 3000'
xdotool key F5
check "F5 starts over" title_becomes 'score 0'

save ')'
check "a last error" title_becomes 'game.lua:4: *'
xdotool key Escape
status=0 && wait "$game" || status=$?
check "Esc quits from it, with status 1" test $status = 1
check "errors are printed too" grep -q "^game.lua:4: unexpected symbol" said.txt

save 1
check "the recording ended at the first reload" ends_with 0 '' run game.lua --headless --replay first.hzr
check "in good order" grep -q "played $(echo "$place" | tr -dc 0-9) frames as recorded$" err.txt

cat >game.lua <<'LUA'
hz.save("starts", hz.saved("starts", 0) + 1)
return hz.game { on_frame = function(game)
  game.title = ("%s, start %d"):format(require "words", hz.saved "starts")
  if hz.pressed "fire" then hz.save("starts", 7) hz.quit() end
end }
LUA
play 'game.lua:3: .*words' run game.lua
echo 'return "made"' >words.lua
check "a missing file is waited for" title_becomes 'made, start 1'
echo 'return "changed"' >words.lua
check "a required file is watched, and the save store starts as it did" title_becomes 'changed, start 1'
xdotool key space
check "the run ends well" wait "$game"
echo 'print(hz.saved "starts") return hz.game {}' >game.lua
check "a reloaded game still saves" ends_with 0 7 run game.lua --headless --frames 0

save ')'
check "with --frames an error ends the run" ends_with 1 'game.lua:4: *' run game.lua --frames 5
check "as does a missing game" ends_with 1 'none.lua: cannot read the game*' run none.lua

finish
