#!/bin/sh
# A game's own files: modules, their encodings, and all that lies outside its folder.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

mkdir -p game/enemies game/pack game/.hidden game_too outside
echo 'print "secret"' | tee secret.lua outside/secret.lua game_too/secret.lua >game/.hidden/secret.lua
echo 'loads = (loads or 0) + 1 return { name = ... }' >game/enemies/boss.lua
echo 'return require "enemies.boss".name' >game/pack/init.lua

# usage: plays STATUS PATTERN CODE    where CODE becomes line 2 of the game, in on_start
plays() {
    printf 'return hz.game { on_start = function()\n%s\nend }' "$3" >game/main.lua
    ends_with "$1" "$2" run game --headless --frames 5
}

# usage: with_module TEXT STATUS PATTERN    where TEXT may have the escapes of printf's %b
with_module() {
    printf '%b' "$1" >game/module.lua
    check "the module: $1" plays "$2" "$3" 'print(require "module")'
}

check "a module runs once" plays 0 'true?1' \
    'print(require "enemies.boss" == require "enemies/boss", loads)'
check "a folder's init.lua" plays 0 'enemies.boss' 'print(require "pack")'
check "built-in names" plays 0 'true?true' 'print(require "math" == math, require "hz" == hz)'
check "hz.read" plays 0 'return require*' 'print(hz.read "./pack/init.lua")'
printf '\357\273\277#!.\r\n.#\r.' >game/map.txt
printf '\377\000\r\n' >game/map.bin
check "text as Windows saves it" plays 0 true 'print(hz.read "map.txt" == "#!.\n.#\n.")'
check "bytes" plays 0 true 'print(hz.read("map.bin", "bytes") == "\255\0\r\n")'
printf 'a\n\202\315' >game/map.txt
check "text in Shift_JIS" plays 1 "*'map.txt' at line 2: *Shift_JIS*" 'hz.read "map.txt"'
check "a misspelt module" plays 1 "game/main.lua:2: require: *did you mean 'enemies.boss'?" 'require "enemies.bos"'
check "a misspelt file" plays 1 "*no such file*did you mean 'pack/init.lua'?" 'hz.read "pack/Init.lua"'
check "an ending" plays 1 '*leave out the .lua' 'require "module.lua"'
check "a native module" plays 1 "*there is no module 'os'*" 'require "os"'

called='?game/main.lua:2: note: called from here'
with_module '' 0 true
with_module '\n\nerror "here"' 1 "game/module.lua:3: here$called"
with_module '\nlocal = 1' 1 "game/module.lua:2: <name> expected*"
with_module 'require "module"' 1 'game/module.lua:1: require: module.lua is still loading*circle*'
with_module 'coroutine.wrap(function()\nhz.circle()\nend)()' 1 \
    "game/module.lua:2: hz.circle: *?game/module.lua:1: note: called from here$called"
with_module '\nhz.script [[\nwait 1\nfier]]' 1 "game/module.lua:4: there is no command 'fier'*"
printf '<bulletml>\r\n<acton/>\r\n</bulletml>' >game/boss.xml
check "BulletML from a file" plays 1 'game/boss.xml:2: *acton*' 'hz.bulletml(hz.read "boss.xml")'
printf 'wait 1\nwait 1 / 0 - 1 / 0' >game/late.hzs
check "a script that fails later" plays 1 'game/late.hzs:2: *(in frame 2)' \
    'hz.emitter { script = hz.read "late.hzs", swarm = hz.swarm {} }'

with_module '\357\273\277return [[a\r\nb]]\r\n\032' 0 'a?b'
with_module '\033LuaT\000' 1 'game/module.lua:1: cannot read the file: it is compiled Lua*'
with_module '\n-- caf\351 \n' 1 'game/module.lua:2: *Windows-1252*'
for encoding in UTF-16 UTF-16LE UTF-16BE UTF-32 Shift_JIS EUC-JP; do
    case $encoding in
    UTF-16*) text='弾み𠮷' outcome=0 ending=$text ;;
    *) text='はずみ表' outcome=1 ending="*$encoding*save it as UTF-8" ;;
    esac
    printf '\r\nprint "%s" return hz.game {}' "$text" | iconv -f UTF-8 -t $encoding >game/module.lua
    check "a game in $encoding" ends_with $outcome "$ending" run game/module.lua --headless --frames 1
    echo 'return require "module"' >game/main.lua
    check "a module in $encoding" ends_with $outcome "$ending" run game --headless --frames 1
done

ln -s ../secret.lua game/out.lua
ln -s ../game_too/secret.lua game/beside.lua
ln -s "$scratch/outside" game/door
ln -s ../none.lua game/dangling.lua
ln -s .hidden/secret.lua game/shy.lua
ln -s enemies/boss.lua game/inside.lua
mkfifo game/pipe.lua

refused() {
    check "$1" plays 1 "game/main.lua:2: *$2*" "$1"
    check "nothing is shown by: $1" test ! -s out.txt
}
refused 'require "../secret"' 'only files inside its own folder'
refused 'print(hz.read "../secret.lua")' 'only files inside its own folder'
refused 'print(hz.read "enemies/../../secret.lua")' 'only files inside its own folder'
refused "print(hz.read '$scratch/secret.lua')" 'only files inside its own folder'
refused 'print(hz.read "..\\secret.lua")' 'write / between folders'
refused 'print(hz.read "main.lua\0.txt")' 'zero byte'
refused 'print(hz.read ".hidden/secret.lua")' 'hidden'
refused 'require "shy"' 'hidden'
for module in out beside door.secret door.none dangling; do
    refused "require '$module'" "a link that leads out of the game's folder"
done
refused 'require "pipe"' 'not a plain file'
refused 'hz.read "enemies"' 'it is a folder'
check "a link within the folder" plays 0 'inside' 'print(require "inside".name)'
ln -s game shortcut
check "a link to the game" ends_with 0 'inside' run shortcut --headless --frames 0
ln -sf ../secret.lua game/main.lua
check "a main file that leads out" ends_with 1 '*main.lua: *a link that leads out*' run game --headless
rm game/main.lua

check "what is left out" plays 0 '' \
    'assert(not (io or os or debug or package or dofile or loadfile or string.dump))'
check "what to use instead" plays 1 '*a game has no io: hz.read*' 'io.open "a"'
check "bytecode" plays 0 'nil?attempt to load a binary chunk*' 'print(load("\27LuaT", "chunk", "b"))'

# test_limits.c has the ways round these, under smaller limits.
check "an endless loop" plays 1 'game/main.lua:2: *more than *, which is the limit; *endless loop*' \
    'while true do end'
check "runaway memory" plays 1 'game/main.lua:2: out of memory: *512 MiB*' 'local s = ("x"):rep(1 << 30)'

finish
