#!/bin/sh
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

mkdir count
echo 'return hz.game { on_frame = function(game) print(game.frame) end }' >count/main.lua
echo 'return hz.game { on_frame = function(game) print("bye") hz.quit() end }' >quit.lua
cat >hash.lua <<'LUA'
return hz.game {
  on_start = function() hz.body { shape = hz.circle(1), velocity = { 1, 0 } } end,
  on_frame = function(game) if game.frame == 6 then print(hz.world:hash()) end end,
}
LUA

check "--help" ends_with 0 'usage: hazumi run*' --help
check "run --help" ends_with 0 'usage: hazumi run*' run --help
check "--version" ends_with 0 'hazumi [0-9]*.*.*' --version
check "no command" ends_with 2 'hazumi: give a command*'
check "an unknown command" ends_with 2 "hazumi: unknown command 'play'*" play
check "an unknown option" ends_with 2 "hazumi: unknown option '--frame'*" run --frame 1
check "two games" ends_with 2 "*one game*'b'*" run a b
for count in -1 1.5 ten '' 99999999999999999999; do
    check "--frames $count" ends_with 2 "*--frames needs a whole number*" run --frames "$count"
done
check "--frames last" ends_with 2 '*--frames needs*' run --frames
check "--screenshot with no file" ends_with 2 '*file name must follow*' run --screenshot --hash

check "--frames N" ends_with 0 '1?2?3' run count --headless --frames 3
check "--frames=N" ends_with 0 '1?2' run --frames=2 --headless count/
check "--frames 0" ends_with 0 '' run count/main.lua --headless --frames 0
check "hz.quit" ends_with 0 'bye' run quit.lua --headless
check "a quit is silent" test ! -s err.txt
check "no --frames" ends_with 0 '1*3599?3600' run count --headless
check "no --frames says so" grep -q 'stopped after 3600 frames' err.txt

check "--hash comes last" ends_with 0 '*?hash=????????????????' run hash.lua --headless --frames 6 --hash
check "--hash is the world's" ends_with 0 "hash=$(head -n 1 out.txt)" run hash.lua --headless --frames 5 --hash

# Wayland finds a session's display by this folder alone.
export XDG_RUNTIME_DIR="$scratch"
check "no display" ends_with 1 '*cannot open a window*--headless*' run count
check "a screenshot in no folder" ends_with 1 'no/a.png: cannot write the screenshot: No such*' \
    run quit.lua --headless --screenshot no/a.png
if [ -w /dev/full ]; then
    check "a full disk" ends_with 1 '/dev/full: cannot write*' run quit.lua --headless --screenshot /dev/full
    said=$("$hazumi" run hash.lua --headless --frames 1 --hash 2>&1 >/dev/full || echo "status $?")
    check "output that is lost" test "$said" = "hazumi: cannot write to standard output: No space left on device
status 1"
fi
cp quit.lua kept.lua
for option in --screenshot --gif --wav; do
    check "$option does not replace a game" ends_with 1 'kept.lua: it is no .??? file, so it is not replaced*' \
        run --headless --frames 1 $option kept.lua
    check "which is unharmed" cmp kept.lua quit.lua
    for time in first second; do
        check "it writes its own file a $time time" ends_with 0 bye run quit.lua --headless $option "out$option"
    done
done
export HAZUMI_SIMD=mmx
check "a bad HAZUMI_SIMD" ends_with 1 '*HAZUMI_SIMD is "mmx"*' run quit.lua --headless

finish
