#!/bin/sh
# Drives a real window with keys and the mouse, on a display of its own.
# shellcheck source=window_testing.sh
. "$(dirname "$0")/window_testing.sh"

timeout 60 "$hazumi" run "$here/window_game.lua" --screenshot window.png &
game=$!
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^input:')

title_ends_with() {
    for _ in $(seq 200); do
        case $(xdotool getwindowname "$window") in *"$1") return 0 ;; esac
        sleep 0.05
    done
    echo "the title is: $(xdotool getwindowname "$window")"
    return 1
}

xdotool windowfocus --sync "$window" mousemove --window "$window" 100 60
xdotool keydown Left
check "a press" title_ends_with "input: pressed"
xdotool key a
check "a held key" title_ends_with "pressed with"
xdotool keyup Left
check "a release" title_ends_with "with released"
xdotool key a
check "a key no longer held" title_ends_with "released without"
xdotool click 3
check "a click" title_ends_with "(100.0, 60.0) (50.0, 30.0)"
xdotool click 4
check "the wheel, up" title_ends_with "wheel 1"
xdotool click 5
check "the wheel, down" title_ends_with "wheel 1 wheel -1"

"$hazumi" run "$here/window_game.lua" --headless --frames 1 --screenshot headless.png
if command -v import >/dev/null; then
    import -window "$window" shown.png
    check "the window shows the screenshot" compare -metric AE shown.png headless.png null:
fi

xdotool key Escape
check "hz.quit ends it" wait $game
check "both screenshots are the same" cmp window.png headless.png

echo 'return hz.game { on_frame = function(game) print(game.frame) end }' >count.lua
check "--frames ends it" ends_with 0 '1?2?3' run count.lua --frames 3

finish
