#!/bin/sh
# A game of random calls keeps its own books right, and repeats. SEEDS can name more seeds to try.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

# usage: play SEED OUTPUT
play() {
    "$hazumi" run "$here/random_game.lua" --headless --frames 800 --seed "$1" --state --hash >"$2"
}

did_everything() {
    for deed in spawned told woken refused stages overlays; do
        grep -Eq "^state.$deed=([2-9]|[1-9][0-9]+)\$" "$1" || return 1
    done
}

for seed in ${SEEDS:-1 2}; do
    check "seed $seed keeps its books" play "$seed" first.txt
    check "seed $seed tries everything" did_everything first.txt
    check "seed $seed plays again" play "$seed" second.txt
    check "seed $seed repeats" cmp first.txt second.txt
done

finish
