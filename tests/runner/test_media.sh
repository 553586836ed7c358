#!/bin/sh
# Sound and animations from the command line: what is said when something is wrong or lacking.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

game() {
    echo "$1
return hz.game { size = { 64, 64 } }" >game.lua
}

refuses() {
    game "$1"
    check "$1" ends_with 1 "game.lua:1: $2" run game.lua --headless --frames 0
}

cp "$here/sounds/three_tones.ogg" tones.ogg
head -c 5000 tones.ogg >cut.ogg
echo "some text" >text.wav
refuses 'hz.sound "none.wav"' "hz.sound: *none.wav*"
refuses 'hz.sound "cut.ogg"' "hz.sound: cannot play 'cut.ogg': it is cut off"
refuses 'hz.sound "text.wav"' "hz.sound: cannot play 'text.wav': it is neither WAV nor Ogg Vorbis"
refuses 'hz.sound("tones.ogg", 2)' "hz.sound: volume is 2; it must be from 0 to 1"
refuses 'hz.sound("tones.ogg"):play { pich = 1 }' "Sound:play: unknown field 'pich'; did you mean 'pitch'?"
refuses 'hz.music "tones.ogg"' 'hz.music: music must be a Sound, not "tones.ogg"'
refuses 'hz.volume.music = -1' "Volumes: music is -1; it must be from 0 to 1"
refuses 'hz.tune { pianno = "c" }' "hz.tune: unknown field 'pianno'; did you mean 'piano'?"
refuses 'hz.tune { piano = { "c", 4 } }' "hz.tune: piano must be a string of notes*, not 4"
refuses 'hz.tune { drums = "k %s%nドレミファ" }' 'hz.tune: drums, at character 3, "%s%nドレ": this is no drum*'
refuses 'hz.tune { tempo = 1, piano = "c" }' "hz.tune: tempo is 1.0; it must be from 10 to 2000"
refuses 'hz.note { note = "h2" }' 'hz.note: note must be a number or a name*'
refuses 'hz.note { note = 60, program = "flut" }' "hz.note: unknown instrument 'flut'; did you mean 'flute'?"
refuses 'for i = 1, 17 do hz.tune { piano = "n" .. i }:play { loop = true } end' \
    "Sound:play: 16 sounds are looping already; stop one first"

# usage: says PATTERN COMMAND...   It must succeed, with one line on standard error.
says() {
    pattern=$1
    shift
    "$@" >out.txt 2>err.txt && [ "$(wc -l <err.txt)" = 1 ] && grep -q "$pattern" err.txt
}

loads() {
    library=$1
    shift
    LD_DEBUG=files "$hazumi" run game.lua --headless --frames 2 "$@" 2>&1 | grep -q "$library"
}

not() {
    ! "$@"
}

game 'hz.music(hz.sound "tones.ogg"); hz.tune { piano = "c" }:play(); hz.note { note = 60 }'
"$hazumi" run game.lua --headless --frames 9 --hash >silent.txt
check "with no device it says so once" says "playing on without sound" \
    env SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=none "$hazumi" run game.lua --frames 9 --hash
check "and plays the same" cmp silent.txt out.txt
check "with no SoundFont it says so once" says "without notes: cannot read the SoundFont text.wav" \
    env HAZUMI_SOUNDFONT=text.wav "$hazumi" run game.lua --headless --frames 9 --hash --wav a.wav
check "and plays the same" cmp silent.txt out.txt
check "with 735 samples a frame" [ "$(wc -c <a.wav)" = $((44 + 9 * 735 * 4)) ]

"$hazumi" run game.lua --headless --frames 30 --wav a.wav
"$hazumi" run game.lua --headless --frames 30 --wav b.wav
check "a run sounds the same each time" cmp a.wav b.wav

game 'hz.music(hz.sound "tones.ogg")'
"$hazumi" run game.lua --headless --frames 310 --wav a.wav
"$hazumi" run game.lua --headless --frames 310 --wav b.wav --from 301
check "--from leaves out the frames before it" [ "$(wc -c <b.wav)" = $((44 + 10 * 735 * 4)) ]
check "and has the music of the rest" cmp -i $((44 + 300 * 735 * 4)):44 a.wav b.wav

game 'hz.sound("tones.ogg"):play(); hz.note { note = 60 }'
if loads libSDL2; then # where the loader tells
    check "sound that is kept loads the synthesizer" loads fluidsynth --wav a.wav
    check "sound that nobody hears loads nothing" not loads 'fluidsynth\|mixer'
    game ''
    check "a silent game loads nothing" not loads 'fluidsynth\|mixer' --wav a.wav
fi

for option in --wav --gif; do
    check "$option needs a name" ends_with 2 "*a name must follow '$option'*" run $option
    check "$option to no folder" ends_with 1 "no/file: cannot write the *: No such file*" \
        run game.lua --headless --frames 9 $option no/file
    [ ! -w /dev/full ] || check "$option to a full disk" ends_with 1 \
        "/dev/full: cannot write the *: No space left on device" \
        run game.lua --headless --frames 9 $option /dev/full
    echo precious >kept
    check "$option of a game that does not start" ends_with 1 '*' run none.lua --headless $option kept
    check "leaves the old file" grep -q precious kept
done

"$hazumi" run game.lua --headless --frames 40 --gif a.gif 2>err.txt
check "there is no progress bar in a log" [ ! -s err.txt ]
if script --version >/dev/null 2>&1; then
    # shellcheck disable=SC2016 # for the shell that script starts
    HAZUMI=$hazumi script -qec '"$HAZUMI" run game.lua --headless --frames 40 --gif b.gif' log </dev/null >out.txt
    check "a terminal has one" grep -q 'b.gif \[#\{15\} \{15\}]  50%' log
fi

finish
