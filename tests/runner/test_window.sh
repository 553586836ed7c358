#!/bin/sh
# Drives a real window with keys and the mouse, on a display of its own.
# shellcheck source=window_testing.sh
. "$(dirname "$0")/window_testing.sh"

play '^input:' run "$here/window_game.lua" --screenshot window.png --record keys.hzr
xdotool mousemove --window "$window" 100 60
xdotool keydown Left
check "a press" title_becomes '*input: pressed'
xdotool key a
check "a held key" title_becomes '*pressed with'
xdotool keyup Left
check "a release" title_becomes '*with released'
xdotool key a
check "a key no longer held" title_becomes '*released without'
xdotool click 3
check "a click" title_becomes '*(100.0, 60.0) (50.0, 30.0)'
xdotool click 4
check "the wheel, up" title_becomes '*wheel 1'
xdotool click 5
check "the wheel, down" title_becomes '*wheel 1 wheel -1'

sky=10121c ground=00ff00
check "the window shows the game" eventually shows 10 190 $ground
xdotool key F1
check "F1 lays the overlay over it" eventually hides 2 190 $ground
check "on the left" shows 310 190 $ground
xdotool key F1
check "and takes it away" eventually shows 2 190 $ground
xdotool key F2
check "F2 shows the hit shapes" eventually hides 80 100 $sky
xdotool key F2
check "and hides them" eventually shows 80 100 $sky

xdotool key F3
check "F3 pauses" title_becomes '* (paused at frame *)'
frame=$(xdotool getwindowname "$window" | sed 's/.*frame //; s/)//')
xdotool key Left F4
check "F4 plays a frame, with the keys so far" title_becomes "*-1 pressed released (paused at frame $((frame + 1)))"
xdotool key F4 F4
check "and one for each press" title_becomes "* (paused at frame $((frame + 3)))"
xdotool key F3
check "F3 goes on" title_becomes '*released'

xdotool windowsize --sync "$window" 1000 400
check "a wide window scales the picture" eventually shows 815 380 $ground
check "between black bars" shows 175 380 000000
check "on both sides" shows 825 380 000000
xdotool mousemove --window "$window" 220 300 click 3
check "the mouse is in the game's pixels" title_becomes '*(20.0, 150.0) (10.0, 75.0)'

xdotool key F5
check "F5 leaves a recording alone" eventually grep -q 'F5 does nothing' said.txt
xdotool key Escape
check "hz.quit ends it" wait $game
check "the recording plays with no window" ends_with 0 "$(grep input: said.txt)" \
    run "$here/window_game.lua" --headless --replay keys.hzr --screenshot headless.png
check "and no key of the program's reached the game" grep -q '^input: .*, 7 presses$' said.txt
check "both screenshots are the same" cmp window.png headless.png

echo 'return hz.game { on_frame = function() print(math.random(0)) hz.quit() end }' >random.lua
check "a player's runs vary" test "$("$hazumi" run random.lua)" != "$("$hazumi" run random.lua)"
check "a script's repeat" ends_with 0 "$("$hazumi" run random.lua --headless)" run random.lua --frames 1

echo 'return hz.game { on_frame = function(game) print(game.frame) end }' >count.lua
check "--frames ends it" ends_with 0 '1?2?3' run count.lua --frames 3

finish
