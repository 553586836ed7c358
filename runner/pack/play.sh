#!/bin/sh
# Plays the game in this folder. It takes the options of `hazumi run`; try --help.
set -eu

self=$0
[ ! -L "$self" ] || self=$(readlink -f -- "$self")
case $self in
/*) here=${self%/*} ;;
*) self=./$self here=${self%/*} ;;
esac
player=$here/player

# The machine's drivers for graphics and sound need the machine's own libraries, so a spare is used
# only where there is none. Asked to trace, the loader lists those that it finds, and runs nothing.
spares=
for spare in "$player"/spare/*/; do
    spare=${spare%/}
    spares="$spares ${spare##*/}"
done
found=$(LD_TRACE_LOADED_OBJECTS=1 LD_PRELOAD=$spares "$player/hazumi" 2>/dev/null) || found=

# To the loader, $ORIGIN is the player's folder, whatever characters its path may hold.
path=\$ORIGIN/lib
for spare in $spares; do
    case $found in
    *"	$spare => /"*) ;;
    *) path=$path:\$ORIGIN/spare/$spare ;;
    esac
done
export LD_LIBRARY_PATH="$path${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"

[ ! -f "$player/notes.sf2" ] || export HAZUMI_SOUNDFONT="${HAZUMI_SOUNDFONT:-$player/notes.sf2}"
[ ! -f "$player/fonts/chosen" ] || export HAZUMI_FONT="${HAZUMI_FONT:-$player/fonts/chosen}"
exec "$player/hazumi" run "$here/game" "$@"
