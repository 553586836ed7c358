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
