#!/bin/sh
# hazumi pack: what goes in, that it plays on a machine with nothing installed, and that a failure
# leaves nothing behind.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

[ "$(uname)" = Linux ] || exit 77
export XDG_DATA_HOME="$scratch/data"

# shellcheck disable=SC2016 # it must stay text
odd='a b:c;$(touch ran) $ORIGIN %s'
mkdir -p game/art/deep game/.git outside
echo secret | tee game/.git/config game/.key >outside/secret.txt
cp "$here/sounds/three_tones.ogg" "game/art/$odd.ogg"
echo 'return function() hz.note { note = "a4" } end' >game/art/deep/late.lua
ln -s ../outside game/folder_out
ln -s ../outside/secret.txt game/file_out
ln -s "$scratch/game/art" game/art/deep/round
mkfifo game/pipe
cat >game/main.lua <<EOF
return hz.game {
  size = { 120, 40 },
  on_start = function()
    hz.body { type = "kinematic", text = "Hz 弾み", position = { 50, 20 }, velocity = { 1, 0 } }
    hz.music(hz.sound 'art/deep/round/$odd.ogg')
  end,
  on_frame = function(game) if game.frame == 3 then require("art.deep.late")() end end,
}
EOF
set -- --headless --frames 20 --hash
"$hazumi" run game "$@" --wav home.wav --screenshot home.png >home.txt

check "it packs" ends_with 0 "Packed * MB. Play it with first/play" pack game first
check "and names what it leaves out" [ "$(cut -d: -f1,2 err.txt | grep 'left out$' | xargs)" = \
    "game/file_out: left out game/folder_out: left out game/pipe: left out" ]
check "nothing private is in it" [ -z "$(grep -rl secret first/game)" ]
check "nor the C library" [ -z "$(find first -name 'libc.so*' -o -name 'ld-*')" ]
check "notes that come late bring the SoundFont" [ -s first/player/notes.sf2 ]
check "Hazumi's licence is there" cmp "$root/LICENSE" first/licences/hazumi.txt
if dpkg-query --show libsdl2-2.0-0 >version.txt 2>&1; then
    check "and SDL's" grep -q "Sam Lantinga" first/licences/libsdl2-2.0-0.txt
    check "with its version" grep -qF "libsdl2-2.0-0=$(cut -f2 version.txt)" first/licences/README.txt
    check "every file of the system is listed" [ "$(find first/player -type f ! -name hazumi | wc -l)" \
        = "$(grep -c '^[^ ]*\.[^ ]*  *[a-z0-9.+-]*=' first/licences/README.txt)" ]
fi

# usage: plays_as_at_home FOLDER COMMAND...   The command writes out.wav and out.png in the folder.
plays_as_at_home() {
    folder=$1
    shift
    "$@" >out.txt 2>err.txt && [ ! -s err.txt ] && cmp home.txt out.txt &&
        cmp home.wav "$folder/out.wav" && cmp home.png "$folder/out.png" && return
    cat err.txt
    return 1
}

mv game old_game
mv first "$odd"
ln -s "$odd/play" shortcut
set -- "$@" --wav out.wav --screenshot out.png
check "it plays from anywhere" plays_as_at_home . ./shortcut "$@"
check "and no name was run as a command" [ ! -e ran ]
LD_DEBUG=libs "./$odd/play" "$@" 2>&1 | grep 'calling init' >loaded.txt || true
check "SDL comes from the pack" grep -q 'player/lib/libSDL2-' loaded.txt
check "and no spare is used where the machine has its own" [ -z "$(grep player/spare loaded.txt)" ]

# A machine with a shell and the C library, and nothing else.
if unshare --map-root-user --mount sh -c 'mount --rbind /proc /proc' 2>/dev/null; then
    mkdir -p bare/bin bare/proc bare/dev
    touch bare/dev/null
    cp /bin/sh bare/bin
    { ldd /bin/sh && ldd "$hazumi" "$odd"/player/lib/* | grep -E '/lib(m|mvec|dl|rt|pthread|resolv)\.so'; } |
        grep -o '/[^ ]*' | sort -u | xargs cp --parents -t bare
    mv "$odd" bare/pack
    # shellcheck disable=SC2016 # for the inner shell
    check "it plays with nothing installed" plays_as_at_home bare \
        unshare --map-root-user --mount sh -c \
        'mount --rbind /proc bare/proc && PATH=$PATH:/usr/sbin exec chroot bare /pack/play "$@"' - "$@"
else
    echo "not tried on a bare machine: there are no user namespaces"
fi
rm -rf bare "$odd"
mv old_game game

mkdir quiet empty
echo 'return 7 -- note: a quiet tune' >quiet/part.lua
echo 'require "part" return hz.game {}' | tee quiet/main.lua >quiet/lone.lua
echo secret >quiet/diary.txt
check "a lone file packs into an empty folder" ends_with 0 '* empty/play' pack quiet/lone.lua empty/
check "with just what it reads" [ "$(cd empty/game && echo *)" = "main.lua part.lua" ]
check "and nothing for sound" [ -z "$(find empty -name '*.sf2' -o -name '*mixer*' -o -name '*fluid*')" ]
check "it plays" empty/play --headless --frames 1
mv empty quiet/old
check "a pack may lie in its game" ends_with 0 'Packed*' pack quiet quiet/new
check "and holds no pack" [ "$(cd quiet/new/game && echo *)" = "diary.txt lone.lua main.lua part.lua" ]
rm -rf quiet/old quiet/new

mkdir work work/full
echo mine | tee work/file >work/full/file
ln -s nowhere work/link
for taken in file full link full/.; do
    check "$taken is not overwritten" ends_with 1 "work/$taken: cannot pack: it is there already*" \
        pack quiet work/$taken
done
check "no folder to hold it" ends_with 1 "work/no/pack: cannot pack: there is no folder*" pack quiet work/no/pack
echo 'return hz.game { sise = 1 }' >bad.lua
check "a game that does not start" ends_with 1 "bad.lua:1: *'sise'*" pack bad.lua work/pack
check "too few words" ends_with 2 "*a game and a new folder must follow*" pack quiet
export HAZUMI_SOUNDFONT=none.sf2
check "no SoundFont" ends_with 1 "*cannot pack: cannot read the SoundFont none.sf2" pack game work/pack
sh -c 'ulimit -f 100; exec "$0" pack quiet work/pack' "$hazumi" 2>err.txt || true
check "no room" grep -q "work/pack: cannot pack: File too large" err.txt
check "each left nothing behind" [ "$(find work | sort | xargs) $(cat work/file work/full/file | xargs)" = \
    "work work/file work/full work/full/file work/link mine mine" ]

finish
