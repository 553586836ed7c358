#!/bin/sh
# Plays the stored game folder. The comments in its files work out the values.
#
# usage: test_stored.sh PROGRAM
# shellcheck source=../runner/testing.sh
. "$(dirname "$0")/../runner/testing.sh"
game=$here/stored/game_1

check "it passes check" ends_with 0 '*: ok' check "$game"
check "it plays" ends_with 0 '*' run "$game" --headless --input "$game/input_1.txt" --state
for line in stage=play 'state.walked=(16.0, 9.0)' state.door=shut state.shots=54 state.signal=6.5 \
    state.ship=160.0 state.mouse=120.0 state.saved=7; do
    check "it ends with $line, in: $(cat out.txt)" grep -qxF "$line" out.txt
done

finish
