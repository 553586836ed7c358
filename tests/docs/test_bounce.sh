#!/bin/sh
# The README's program draws a bounce: a row a frame, with the ball 20 columns to the metre.
#
# usage: test_bounce.sh PROGRAM
# shellcheck source=../runner/testing.sh
. "$(dirname "$0")/../runner/testing.sh"

# shellcheck disable=SC2016 # the backquotes are Markdown's
check "it has ten lines" [ "$(sed -n '/^```c$/,/^```$/p' "$root/README.md" | grep -c '^[^`]')" = 10 ]
check "it runs" ends_with 0 '*o'

# It falls from 3 m to 1 m, and 0.8 of its speed takes it back up by 0.64 of that.
awk '{ height = length($0) / 20 }
     NR == 1 { start = low = height }
     height < low { low = peak = height }
     height > peak { peak = height }
     END { print start, low, peak }' out.txt >heights.txt
# shellcheck disable=SC2016 # awk's
check "it bounces, by $(cat heights.txt)" awk '
    function near(a, b) { return (a - b) ^ 2 < 0.11 ^ 2 }
    { exit !(near($1, 3) && near($2, 1) && near($3, 2.28)) }' heights.txt

finish
