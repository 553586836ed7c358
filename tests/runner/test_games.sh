#!/bin/sh
# Plays the shooter and the UFO game by written input. What is expected follows from their rules.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

# usage: watch GAME INPUT <lua
# Plays a copy of the game. The Lua runs before each frame, and sees the last one's end as `frame`.
watch() {
    rm -rf watched
    cp -r "$root/games/$1" watched
    mv watched/main.lua watched/game.lua
    printf 'local game, seen = require "game", {}
game.on_frame = function() local frame = game.frame - 1\n%s\nend\nreturn game\n' "$(cat)" >watched/main.lua
    printf '%b' "$2" >input.txt
    "$hazumi" run watched --headless --input input.txt --state >out.txt
}

# usage: said LINES    some of the output's lines, joined by spaces
said() {
    paste -sd' ' out.txt | grep -qF -- "$1" || { cat out.txt && false; }
}

watch shooter '10 left up\n70 left\n70 up\n1\n' <<'END'
if frame == 10 or frame == 150 then
  for _, body in ipairs(hz.world:bodies()) do
    if body.edge == "stop" then print(body.position) end
  end
end
END
check "the ship moves 5 a frame, within the screen" said "(250.0, 300.0) (25.0, 25.0)"

watch shooter '30 fire\n1\n' <<'END'
if hz.world.bullet_count > #seen then seen[#seen + 1] = frame; print(frame) end
END
check "it shoots every ninth frame" said "1 10 19 28 frame="

watch shooter '100\n' <<'END'
for _, enemy in ipairs(hz.world:bodies "enemy") do
  if not seen[enemy] then print(frame, enemy.position.x % 50, enemy.velocity.y) end
  seen[enemy] = true
end
END
check "an enemy enters every 31st frame, in a column" \
    said "$(printf '%s\t25.0\t3.0 ' 32 63 94)frame="

# The ship stands in the first column, and no enemy of another column can reach it or its shots.
watch shooter '60 left\n3000 fire\n' <<'END'
for _, enemy in ipairs(hz.world:bodies "enemy") do
  assert(enemy.position.x ~= 25 or enemy.position.y < 100 or frame < 100)
end
if frame == 3059 then print(hz.state.score >= 30, hz.state.score <= 200) end
END
check "it shoots about a twelfth of a hundred" said "$(printf 'true\ttrue') frame=3060 stage=play"
check "and none reaches the ship" said "state.lives=3"

# From here the shots reach the top at every phase of their 8 pixels a frame.
for rise in 1 2 3 4 5 6 7 8; do
    watch shooter "$rise up\n1 fire\n60\n" <<'END'
if frame == 0 then
  hz.body { type = "static", group = "enemy", shape = hz.box(600, 40), position = { 300, -20.5 },
            on_hit = { shot = function() hz.state.score = -1 end } }
end
END
    check "a shot hits nothing above the screen" said "state.score=0"
done

printf 'until over\n5\n' >lose.txt
check "a ship that never shoots loses" ends_with 0 '*stage=over*state.lives=0*state.score=0' \
    run "$root/games/shooter" --headless --input lose.txt --state --record lost.hzr
mv out.txt recorded.txt
check "its replay plays" ends_with 0 '*' run "$root/games/shooter" --headless --replay lost.hzr --state
check "and ends the same" diff recorded.txt out.txt
printf '1 start\n5\n' >>lose.txt
check "Enter starts again" ends_with 0 '*stage=play*state.lives=3*' \
    run "$root/games/shooter" --headless --input lose.txt --state

saucer='local saucer
for _, body in ipairs(hz.world:bodies()) do saucer = body.edge == "wrap" and body or saucer end
local x = saucer and saucer.position.x
if frame > 1 and x ~= (seen.x and seen.x + 4) then print(frame .. ":" .. tostring(x)) end
seen.x = x'

# The saucer is at (4f - 32, 80) and this shell at (250, 640 - 8f): first under 56 apart at f = 64.
echo "$saucer" | watch ufo '27\n1 fire\n100\n'
check "a hit saucer returns half a second later" said "64:nil 95:-28.0 frame="
check "the hit counts" said "state.score=1 state.shells=1"

# A shell is gone after 58 frames, and none of these comes within 56 of the saucer.
echo "$saucer" | watch ufo '90 fire\n60\n'
check "a missed saucer starts again at the left" said "142:-32.0 frame="
check "there is one shell at a time" said "state.score=0 state.shells=2"

finish
