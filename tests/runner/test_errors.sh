#!/bin/sh
# Each mistake in a game ends with status 1 and "file:line: cause".
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

# usage: file_fails TEXT PATTERN    where TEXT may have the escapes of printf's %b
file_fails() {
    printf '%b' "$1" >game.lua
    check "$1" ends_with 1 "game.lua$2" run game.lua --headless --frames 9 --hash
    check "no hash after: $1" test ! -s out.txt
}

# usage: line_fails CODE PATTERN    where CODE becomes line 2, in on_start
line_fails() {
    file_fails "return hz.game { on_start = function(game)\n$1\nend }" ":2: $2"
}

check "a missing file" ends_with 1 "none.lua: cannot read the game: No such file*" run none.lua
mkdir folder
check "an empty folder" ends_with 1 "folder/main.lua: cannot read the game: *" run folder

file_fails '' ':1: the file must end with ?return hz.game { ... }?'
file_fails '\nhz.game {}' ':2: the file must end with*'
file_fails '\n\nlocal = 1' ":3: <name> expected near '='"
file_fails '\357\273\277#!/usr/bin/env hazumi\r\n\r\nerror("here")\r\n' ':3: here'
file_fails '\377\376r\000e' ': cannot read the game: it is in UTF-16, and damaged*'
file_fails '\033LuaT\000' ': cannot read the game: it is compiled Lua*'
file_fails '\nreturn\343\200\200hz.game {}' ':2: unexpected symbol*use plain ASCII*full-width*'
file_fails 'hz.body {}' ':1: hz.body: there is no world before hz.game is called*on_start*'
file_fails 'return hz.game { gravty = {0, 1} }' ":1: hz.game: unknown field 'gravty'; did you mean 'gravity'?"
file_fails 'return hz.game { size = {0, 10} }' ':1: hz.game: size must be two whole numbers*'
file_fails 'return hz.game { substeps = 0 }' ':1: hz.game: substeps is 0; it must be at least 1'
file_fails 'return hz.game { substeps = 5000 }' ':1: hz.game: substeps is 5000*'
file_fails 'return hz.game { on_frame = 3 }' ':1: hz.game: on_frame must be a function, not 3'
file_fails 'local function f()\nerror("deep")\nend\nf()' ':2: deep?game.lua:4: note: called from here'
file_fails 'return hz.game { on_frame = function(game)\nassert(game.frame < 5, "late")\nend }' ':2: late'

line_fails 'local x = nil + 1' 'attempt to perform arithmetic on a nil value'
line_fails 'error("100%s %n", 0)' '100%s %n'
line_fails 'error({})' 'error raised with a table value, not a message'
line_fails 'error()' 'error raised with a nil value, not a message'
line_fails 'error(42)' '42'
line_fails 'error(setmetatable({}, { __tostring = function() return "told" end }))' 'told'
line_fails 'local function f() return 1 + f() end f()' 'stack overflow*'
line_fails 'hz.game {}' 'hz.game: it was already called on line 1*'
line_fails 'hz.cirle(1)' "hz: unknown name 'cirle'; did you mean 'circle'?"
line_fails 'hz.circle(-1)' 'hz.circle: radius is -1; it must not be negative'
line_fails 'hz.circle("1")' 'hz.circle: radius must be a number, not "1"'
line_fails 'hz.box(1)' 'hz.box: height is missing; give a number'
line_fails 'hz.held("spcae")' "hz.held: unknown action or key 'spcae'; did you mean 'space'?"
line_fails 'hz.body()' 'hz.body: the argument is missing; give a table of fields'
line_fails 'hz.body {}' 'hz.body: *mass*'
line_fails 'hz.body { hz.circle(1) }' 'hz.body: unknown field ?1?; fields have names'
line_fails 'hz.body { colour = "#fff" }' "hz.body: unknown field 'colour'; did you mean 'color'?"
line_fails 'hz.body { damping = 1 }' "hz.body: unknown field 'damping'; did you mean '*_damping'?"
line_fails 'hz.body { hunger = 1 }' "hz.body: unknown field 'hunger'"
line_fails 'hz.body { shape = hz.vec2(1, 1) }' 'hz.body: shape must be a shape such as *, not a Vec2'
line_fails 'hz.body { type = "fixed" }' 'hz.body: type must be "dynamic", "kinematic" or "static", not "fixed"'
line_fails 'hz.body { position = { 0 / 0, 1 } }' 'hz.body: position.x is NaN; give a finite number'
line_fails 'hz.body { position = hz.vec2(0, 1) / 0 }' 'hz.body: position.x is NaN*'
line_fails 'hz.body { position = { 1 } }' 'hz.body: position.y is missing; give a number'
line_fails 'hz.body { angle = math.huge }' 'hz.body: angle is infinite*'
line_fails 'hz.body { group = { a = true } }' 'hz.body: group must be a name or a list of names*'
line_fails 'hz.body { on_hit = { shot = 1 } }' 'hz.body: on_hit.shot must be a function, not 1'
line_fails 'hz.body { shape = hz.polygon { {0, 0}, {9, 0}, {1, 8}, {8, 9} } }' 'hz.body: *cross*'
line_fails 'hz.overlap(hz.circle(1e20), hz.circle(1))' 'hz.overlap: *radius*'
line_fails 'for _ = 1, 2 do hz.body { shape = hz.circle(1) } end game.contact_hook = function(e) e.body_a:destroy() end' \
    'Body:destroy: the contact hook must not change the world*'
line_fails 'hz.swarm { shape = hz.ngon(5, 1) }' 'hz.swarm: *shape*'
line_fails 'hz.swarm {}:ring {}' 'Swarm:ring: count is missing; give a number'
line_fails 'hz.swarm {}:spawn { lifetime = 1.5 }' 'Swarm:spawn: lifetime must be a whole number, not 1.5'
line_fails 'hz.swarm {}.clear()' 'Swarm:clear: call it on a Swarm, with a colon'
line_fails 'game.size = { 1, 1 }' 'Game: size can be read, but not changed'

ball='local ball = hz.body { shape = hz.circle(1) }'
line_fails "$ball print(ball.positoin)" "Body: unknown field 'positoin'; did you mean 'position'?"
line_fails "$ball ball.linear_damping = 2" 'Body: *damping*2*'
line_fails "$ball ball:destroy() ball:apply_torque(1)" 'Body:apply_torque: *destroyed*'
line_fails "$ball ball.on_hit = function() error('hit') end hz.swarm { shape = hz.circle(1) }:spawn {}" 'hit'

long=a_folder_whose_name_is_longer_than_what_lua_keeps_of_a_chunks_name_%s
mkdir $long
for text in '\nerror("x")' '\n= 1' '\nhz.circle()'; do
    printf '%b' "$text" >$long/main.lua
    check "a long path: $text" ends_with 1 "$long/main.lua:2: *" run $long --headless
done

# A crowd is no mistake that ends a game. It is told once.
echo 'return hz.game { on_start = function()
    for _ = 1, 200 do hz.body { shape = hz.circle(9) } end
end }' >crowd.lua
check "a crowd plays on" ends_with 0 'hash=*' run crowd.lua --headless --frames 3 --hash
check "a crowd is told once" test "$(grep -c '^crowd.lua:1: warning: in frame 1: .*budget' err.txt)$(wc -l <err.txt)" = 11

finish
