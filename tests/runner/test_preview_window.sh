#!/bin/sh
# Drives hazumi preview with the mouse and keys, on a display of its own.
# shellcheck source=window_testing.sh
. "$(dirname "$0")/window_testing.sh"

echo 'repeat { move to target_x, target_y over 1 }' >chase.hzs
timeout 60 "$hazumi" preview chase.hzs --stats >stats.tsv &
preview=$!
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^chase.hzs, rank 0.5')

# The origin is at (320, 240) in the window, and a unit is 1.25 pixels.
xdotool windowfocus --sync "$window" mousemove --window "$window" 420 490 key Up
check "Up raises the rank" timeout 30 xdotool search --sync --name '^chase.hzs, rank 0.6'
xdotool key Escape
check "Esc ends it" wait $preview
check "the mouse is the target" test "$(tail -n 1 stats.tsv | cut -f 7,8 | tr '\t' ,)" = 80.000000,200.000000

finish
