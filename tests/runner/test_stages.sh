#!/bin/sh
# Stages, links, overlays, timelines and maps, each as a small game that prints what happens.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

# usage: prints FRAMES EXPECTED <game    with the expected lines joined by spaces
prints() {
    cat >game.lua
    "$hazumi" run game.lua --headless --frames "$1" >out.txt 2>&1 || true
    [ "$(paste -sd' ' out.txt)" = "$2" ] || { cat game.lua out.txt && false; }
}

# usage: refused PATTERN FIELDS_OF_THE_GAME
refused() {
    printf 'local rock = hz.kind {}\nreturn hz.game { %s }\n' "$2" >game.lua
    check "$2" ends_with 1 "game.lua:2: $1" run game.lua --headless --frames 5
}

check "a link leads on after the frame, into an empty world" \
    prints 9 "start one 0 end one 3 start two 0 bodies 0 false 7 gone" <<'END'
local rock, kept = hz.kind { parameters = { worth = 7 } }
local function say(what) return function(stage) print(what, stage.name, stage.frame) end end
print = (function(old) return function(...) old(table.concat({ ... }, " ")) end end)(print)
return hz.game { start = "one", stages = {
  one = { links = { first = "two", second = "one" }, on_start = say "start", on_end = say "end",
          run = function(stage) kept = rock:spawn(); hz.wait(2); stage:go "first"; stage:go "second" end },
  two = { on_start = say "start", run = function()
    print("bodies", hz.world.body_count)
    rock:spawn()
    print(tostring(kept.exists), kept.worth)
    print((select(2, pcall(function() return kept.position end)):match "gone"))
  end },
} }
END

check "an overlay moves while the stage under it stands still" \
    prints 30 "3.0 5.0 3.0 refused 6 5.0" <<'END'
local dot = hz.kind { velocity = { 1, 0 } }
local ship
return hz.game { start = "play", stages = {
  play = { links = { pause = "menu" }, run = function(stage)
    ship = dot:spawn()
    hz.wait(2)
    stage:go "pause"
    hz.wait(3)
    print(stage.frame)
    print(ship.position.x)
  end },
  menu = { overlay = true, run = function(stage)
    print(ship.position.x)
    local arrow = dot:spawn()
    hz.wait(5)
    print(arrow.position.x)
    print(ship.position.x)
    print(pcall(function() arrow.parent = ship end) or "refused")
    stage:close()
  end },
} }
END

check "a link from an overlay ends the stage under it too" prints 9 "menu play title" <<'END'
local function name(stage) print(stage.name) end
local function go(stage) stage:go "on" end
return hz.game { start = "play", stages = {
  play = { links = { on = "menu" }, run = go, on_end = name },
  menu = { links = { on = "title" }, overlay = true, run = go, on_end = name },
  title = { on_start = name },
} }
END

check "a link is not lost to a pause in the same frame" prints 9 "menu talk end 1" <<'END'
local function visit(stage) print(stage.name); stage:close() end
return hz.game { start = "play", stages = {
  play = { links = { pause = "menu", talk = "talk", clear = "two", late = "play" },
           on_end = function(stage) print "end"; print(stage.frame) end,
           run = function(stage)
             for _, link in ipairs { "pause", "pause", "talk", "clear", "late" } do stage:go(link) end
           end },
  menu = { overlay = true, run = visit }, talk = { overlay = true, run = visit }, two = {},
} }
END

check "a paused stage follows a link once it goes on" prints 9 "menu over" <<'END'
local ship, it = hz.kind { on_death = function() hz.stage:go "dead" end }
return hz.game { start = "play", stages = {
  play = { links = { pause = "menu", dead = "over" }, run = function(stage) it = ship:spawn(); stage:go "pause" end },
  menu = { overlay = true, run = function(stage) it:damage(); hz.wait(2); print(stage.name); stage:close() end },
  over = { on_start = function(stage) print(stage.name) end },
} }
END

check "what is left of an ended stage starts no task" prints 3 "gone 0" <<'END'
local rock, kept = hz.kind { parts = { hz.kind {} } }
return hz.game { start = "one", stages = {
  one = { links = { on = "two" }, run = function(stage) kept = rock:spawn(); stage:go "on" end },
  two = { run = function()
    collectgarbage()
    print((select(2, pcall(kept.run, kept, print)):match "gone"))
    print(#kept.children)
  end },
} }
END

check "bullets take up the stage's arena, unless their kind has one" prints 40 "1 0 0" <<'END'
local box = { min = { 0, 0 }, max = { 100, 100 } }
local shot = hz.kind { type = "bullet", velocity = { 50, 0 } }
local short = hz.kind { type = "bullet", velocity = { 50, 0 }, arena = box }
return hz.game {
  on_start = function() shot:spawn(0, 9); short:spawn(0, 9) end,
  stages = { one = { arena = { min = { 0, 0 }, max = { 5000, 100 } }, run = function(stage)
    hz.wait(30)
    print(shot.count)
    print(short.count)
    stage.arena = box
    hz.wait()
    print(shot.count)
  end } },
}
END

check "what is on the screen meets the screen's edge" prints 99 "40.0 false" <<'END'
local label = hz.kind { on_screen = true, velocity = { 10, 0 } }
return hz.game { size = { 400, 100 }, playfield = { min = { 0, 0 }, max = { 100, 100 } },
  stages = { one = { run = function(stage)
    local it = label:spawn(10, 10)
    hz.wait(10)
    stage.arena = { min = { 900, 0 }, max = { 1000, 100 } }
    while it.exists do hz.wait() end
    print(it.age + 0.0)
    print(it.exists)
  end } },
}
END

check "a map with no velocity lies on the arena from the start" prints 9 "105,22 f115,26 125,26 2 2" <<'END'
local function say(mark, place) print(("%s%g,%g"):format(mark, place.x, place.y)) end
local brick = hz.kind { type = "static", on_spawn = function(self) say("", self.position) end }
return hz.game { stages = { one = {
  arena = { min = { 100, 20 }, max = { 200, 200 } },
  map = { cell = { 10, 4 }, rows = { "b", ".fb" }, legend = { b = brick, f = function(at) say("f", at) end } },
  on_start = function() print(brick.count) end,
  run = function() hz.wait(5); print(brick.count) end,
} } }
END

check "a stage's gravity and background are its own" prints 4 "2.0 #ff0000 1.0 #0000ff" <<'END'
local game
local function say(stage) print(game.gravity.y); print(game.background:sub(1, 7)); pcall(stage.go, stage, "on") end
game = hz.game { gravity = { 0, 1 }, background = "#00f", start = "a", stages = {
  a = { links = { on = "b" }, gravity = { 0, 2 }, background = "#f00", run = say }, b = { run = say },
} }
return game
END

check "cues come at their frames" prints 40 "1:0 1:0 5:3 8:3 run9 11:3 next" <<'END'
local rock = hz.kind { parameters = { n = 0 }, on_spawn = function(self) print(hz.stage.frame .. ":" .. self.n) end }
return hz.game { start = "one", stages = {
  one = { links = { on = "two" }, timeline = {
    { frame = 12, link = "on" },
    { frame = 5, kind = rock, count = 9, every = 3, n = 3 },
    { frame = 0, kind = rock, count = 2 },
    { frame = 7, run = function(stage) hz.wait(2); print("run" .. stage.frame) end },
  } },
  two = { run = function() print "next" end },
} }
END

# A cell's middle starts half a cell outside, and a line follows every 10 / 2 frames.
scrolled() {
    prints 99 "$2" <<END
local function note(self)
  print(("%d:%s%g,%g"):format(hz.stage.frame, self.name, self.position.x, self.position.y))
  assert(self.velocity == hz.vec2($1))
end
local a = hz.kind { parameters = { name = "a" }, on_spawn = note }
return hz.game { size = { 40, 30 }, start = "one", stages = {
  one = { links = { on = "two" }, on_end = function(stage) print(stage.frame) end,
          map = { rows = { "a.", " b" }, cell = { 10, 10 }, velocity = { $1 }, link = "on",
                  offset = ${3:-0}, legend = { a = a, b = { kind = a, name = "b" } } } },
  two = {},
} }
END
}
check "a map scrolls down" scrolled "0, 2" "1:b15,-5 6:a5,-5 25"
check "a map scrolls up" scrolled "0, -2" "1:a5,35 6:b15,35 25"
check "a map scrolls left" scrolled "-2, 0" "1:a45,5 6:b45,15 30"
check "a map scrolls right" scrolled "2, 0" "1:b-5,15 6:a-5,5 30"
check "a map lies lower" scrolled "-2, 0" "1:a45,12 6:b45,22 30" 7
check "a map lies farther left" scrolled "0, 2" "1:b12,-5 6:a2,-5 25" -3

map='cell = { 9, 9 }, velocity = { 0, 1 }, legend = { r = rock }'
refused "hz.game: stages.one: unknown stage 'twoo'; did you mean 'two'?*" \
    'start = "one", stages = { one = { links = { on = "twoo" } }, two = {} }'
refused "hz.game: unknown stage 'tilte'; did you mean 'title'?*" \
    'start = "tilte", stages = { title = {} }'
refused "hz.game: start is missing*" 'stages = { a = {}, b = {} }'
refused "hz.game: start is 'a', an overlay*" 'stages = { a = { overlay = true } }'
refused "hz.game: stages.a: unknown field 'timelin'; did you mean 'timeline'?*" \
    'stages = { a = { timelin = {} } }'
refused "hz.game: stages.a: timeline?2?: unknown field 'positon'; did you mean 'position'?*" \
    'stages = { a = { timeline = { { frame = 1, kind = rock }, { frame = 1, kind = rock, positon = 1 } } } }'
refused "hz.game: stages.a: timeline?1?: a cue needs*" 'stages = { a = { timeline = { { frame = 1 } } } }'
refused "*unknown link 'claer'; did you mean 'clear'?*" \
    'stages = { a = { links = { clear = "a" }, timeline = { { frame = 900, link = "claer" } } } }'
refused "Stage:go: unknown link 'claer'; did you mean 'clear'?*" \
    'stages = { a = { links = { clear = "a" }, run = function(stage) stage:go "claer" end } }'
refused "hz.game: stages.a: map: row 2, column 3 is 'x', which the legend lacks*" \
    "stages = { a = { map = { $map, rows = { 'r', '..x' } } } }"
refused "hz.game: stages.a: map: legend.r is static, so it cannot move*" \
    "stages = { a = { map = { $map, rows = { 'r' }, legend = { r = { kind = rock, type = 'static' } } } } }"
refused "hz.game: stages.a: map: a margin, an offset or a link is for a map that scrolls*" \
    "stages = { a = { map = { cell = { 9, 9 }, legend = {}, rows = { '.' }, link = 'on' } } }"
refused "hz.game: stages.a: timeline?1?: a dynamic body would have no mass*" \
    'stages = { a = { timeline = { { frame = 3, kind = rock, type = "dynamic" } } } }'
refused "hz.game: stages.a: map: legend.r: routine is 'x', but the script has none*" \
    "stages = { a = { map = { $map, rows = { 'r' },\
     legend = { r = { kind = rock, script = 'wait 1', routine = 'x' } } } } }"
refused "hz.wait: what it waits for must be a number of frames, or a function*" \
    'stages = { a = { run = function() hz.wait(rock.count == 0) end } }'
refused "Stage:close: only an overlay*" 'stages = { a = { run = function(stage) stage:close() end } }'
refused "hz.state: unknown field 'scoer'; did you mean 'score'?*" \
    'state = { score = 0 }, on_frame = function() hz.state.scoer = 1 end'
refused "attempt to*" 'stages = { a = { run = function() hz.wait(2); return nil + 1 end } }'

cat >game.lua <<'END'
local function deeper(stage) stage:go "on" end
return hz.game { start = "a", stages = {
  a = { links = { on = "b" }, run = deeper }, b = { links = { on = "b" }, overlay = true, run = deeper },
} }
END
check "overlays have a limit" ends_with 1 'game.lua:1: Stage:go: at most 7 overlays*' run game.lua --headless

finish
