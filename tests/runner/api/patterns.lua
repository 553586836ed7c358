local WALK = "(-40,0,3),(40,40,3),(40,0,3)"

local function platform(position)
  return hz.body { type = "kinematic", shape = hz.box(200, 20), position = position }
end

local function played(cursor, frames)
  local values = {}
  for i = 1, frames do
    values[i] = type(cursor.value) == "number" and ("%g"):format(cursor.value) or cursor.value
    cursor:advance()
  end
  return values
end

test("a pattern is the same from text, from runs and from itself", function()
  local walk = hz.pattern(WALK)
  same(walk.dimensions, 2)
  same(walk.frames, 9)
  same(tostring(walk), WALK)
  same(hz.pattern { { -40, 0, 3 }, { 40, 40, 3 }, { 40, 0, 3 } }, walk)
  same(hz.pattern(walk.runs), walk)
  same(rawequal(hz.pattern(walk), walk), true)
  same(walk == hz.pattern "(-40,0,3)", false)
  same(hz.pattern("('a', 2, 7)").runs[1], "a 2.0 7")
  same(tostring(hz.pattern { { "50%d", 1 } }), '("50%d",1)')
end)

test("bad patterns say where and why", function()
  fails("hz.pattern: line 2, column 4 of the text: expected ',' or ')', but found '%'",
    function() hz.pattern "(1,2),\n(3 %s)" end)
  fails("velocity: line 1, column 1", function() hz.cursor { velocity = "" } end)
  fails("runs[2] has 2 items, but the first run has 3",
    function() hz.pattern { { 1, 2, 3 }, { 1, 2 } } end)
  fails("the count of runs[1] is 0", function() hz.pattern { { 1, 0 } } end)
  fails("runs[1][2] is NaN", function() hz.pattern { { 1, 0 / 0, 1 } } end)
  fails("runs[1] must be a list", function() hz.pattern { 1, 2 } end)
  fails("from 1 to 65536 runs", function() hz.pattern {} end)
  fails("zero byte", function() hz.pattern { { "a\0b", 1 } } end)
  fails("column 6", function() hz.pattern "(1,2)\0(3,4)" end)
  fails("the pattern is missing", function() hz.pattern() end)
end)

test("a spline passes its points", function()
  local line = hz.spline { points = { { 0, 0, 0 }, { 4, 8, 12 } }, frames = 4 }
  same(tostring(line), "(1,2,3,1),(2,4,6,1),(3,6,9,1),(4,8,12,1)")
  same(tostring(hz.spline { points = { 0, 16 }, frames = 4, easing = "in", steps = true }),
    "(1,1),(3,1),(5,1),(7,1)")
  local square = { { 0, 0 }, hz.vec2(2, 0), { x = 2, y = 2 }, { 0, 2 } }
  same(tostring(hz.spline { points = square, frames = 4, closed = true, straight = true }),
    "(2,0,1),(2,2,1),(0,2,1),(0,0,1)")
  fails("points[2] has 3 dimensions",
    function() hz.spline { points = { { 0, 0 }, { 1, 2, 3 } }, frames = 4 } end)
  fails("the limit is 65536", function() hz.spline { points = { 0, 1 }, frames = 70000 } end)
  fails("frames is missing", function() hz.spline { points = { 0, 1 } } end)
end)

test("a cursor plays values and names to each ending", function()
  local function cells(ending) return hz.cursor { pattern = "(1,2),(2,1)", ending = ending } end
  same(played(cells(), 5), "1 1 2 2 2")
  same(played(cells "loop", 5), "1 1 2 1 1")
  same(played(cells "reverse", 7), "1 1 2 2 1 1 1")
  same(played(hz.cursor { velocity = "(1,2),(2,1)" }, 5), "1 1 2 0 0")
  same(played(hz.cursor { velocity = "(1,2),(2,1)", ending = "hold" }, 5), "1 1 2 2 2")
  same(played(hz.cursor { pattern = "(1,2),(2,1)", backwards = true }, 4), "2 1 1 1")
  same(played(hz.cursor { pattern = "('open',2),('shut',1)" }, 3), "open open shut")
  same(hz.cursor({ pattern = "('walk',3,8)", scale = 2 }).value, "walk 6.0")
end)

test("every field of a cursor reads back, and a refused one changes nothing", function()
  local cursor = hz.cursor { velocity = WALK, frame = 4, scale = 0.5, mirror = "y" }
  same(cursor.value, hz.vec2(20, -20))
  same(cursor.run, 2)
  same(cursor.drives, "velocity")
  same(cursor.axis, 1)
  cursor.mirror = { "x", 2 }
  same(cursor.mirror, "1 2")
  cursor.scale = 0
  same(cursor.scale, 0)
  fails("frame is 9; it must be from 0 to 8", function() cursor.frame = 9 end)
  fails("names", function() cursor.pattern = "('a',1)" end)
  same(cursor.frame, 4)
  same(tostring(cursor.pattern), WALK)
  cursor:advance(100)
  same(cursor.finished, true)
  cursor.frame = 8
  same(cursor.finished, false)
  fails("position and velocity are both",
    function() hz.cursor { position = WALK, velocity = WALK } end)
  fails("no pattern", function() hz.cursor { ending = "loop" } end)
  fails("leave out drives", function() hz.cursor { velocity = WALK, drives = "position" } end)
end)

test("a track under a pattern visits nine places and stops", function()
  local track, visited = hz.track(), {}
  track:play { velocity = WALK }
  for i = 1, 10 do
    collectgarbage()
    track:step()
    visited[i] = ("%d,%d"):format(track.position.x, track.position.y)
  end
  same(visited, "-40,0 -80,0 -120,0 -80,40 -40,80 0,120 40,120 80,120 120,120 120,120")
end)

test("a track has as many dimensions as it is given", function()
  local ball = hz.track { velocity = { 1, 10, 2 }, acceleration = { 0, -1, 0 } }
  ball:play { velocity = "(5,1)", axis = "z", ending = "hold" }
  for _ = 1, 4 do ball:step() end
  same(ball.position, "4.0 34.0 20.0")
  same(hz.track({ position = 3 }).position, 3)
  same(#hz.track({ dimensions = 16 }).velocity, 16)
  fails("velocity has 2 dimensions, but the track has 3", function() ball.velocity = { 1, 2 } end)
  fails("must be from -1e+09 to 1e+09", function() ball.position = { 1, 2, 1e12 } end)
  fails("dimensions is 17", function() hz.track { dimensions = 17 } end)
  fails("only 3 axes", function() ball:play { velocity = "(1,2,3,4,5)" } end)
  fails("only a body has an angle", function() ball:play { angle = "(1,2)" } end)
  same(ball.position, "4.0 34.0 20.0")
  same(#ball.cursors, 1)
end)

test("a platform carries its load there and back", function()
  hz.world.gravity = { 0, 0.5 }
  local lift = platform { 0, 0 }
  local crate = hz.body { shape = hz.box(20, 20), position = { 0, -20 } }
  lift:play { velocity = "(0.25,0,200)", ending = "reverse" }
  step(200)
  near(lift.position, { 50, 0 })
  near(crate.position, { 50, -20 }, 0.5)
  step(200)
  near(lift.position, { 0, 0 })
  near(crate.position, { 0, -20 }, 0.5)
end)

test("a body's cursors pause, turn round, switch and come off", function()
  local body = platform { 0, 0 }
  local walk = body:play { velocity = "(2,0,100)" }
  local spin = body:play { angular_velocity = "(0.125,1)", ending = "hold" }
  same(body.cursors[2], spin)
  step(5)
  walk.paused = true
  step(3)
  same(walk.frame, 5)
  near(body.position, { 10, 0 })
  near(body.angle, 1)
  walk:reverse()
  walk.paused = false
  step(9)
  same(walk.finished, true)
  near(body.position, { 0, 0 })
  walk.pattern = "(0,3,2)"
  step(1)
  walk:remove()
  step(3)
  near(body.position, { 0, 12 })
  same(#body.cursors, 1)
  same(walk.frame, 1)
  body:destroy()
  fails("stale", function() return spin.frame end)
end)

test("position and angle patterns are measured from the origin", function()
  local body = platform { 100, 50 }
  body.pattern_origin, body.pattern_origin_angle = body.position, 1
  body:play { position = "(10,5,3)", mirror = "x" }
  body:play { angle = "(0.25,3)" }
  step(3)
  near(body.position, { 90, 55 })
  near(body.angle, 1.25)
  same(body.pattern_origin, hz.vec2(100, 50))
  same(body.pattern_origin_angle, 1)
end)

test("stopped cursors make room, and playing ones do not", function()
  local body = platform { 0, 0 }
  local first = body:play { velocity = "(1,0,1)" }
  for _ = 1, 20 do
    step()
    body:play { velocity = "(1,0,1)" }
  end
  near(body.position, { 20, 0 })
  first.frame = 0 -- it is on its own by now
  step(2)
  near(body.position, { 21, 0 })
  for _ = 1, 8 do body:play { pattern = "(1,1)", ending = "loop" } end
  fails("at most 8 patterns", function() body:play { velocity = WALK } end)
  fails("make the body kinematic",
    function() hz.body({ type = "static", shape = hz.circle(1) }):play { velocity = WALK } end)
end)

test("a ring plays its patterns along each bullet's way", function()
  local swarm = hz.swarm { arena = false }
  swarm:spawn { position = { 7, 7 } }
  swarm:ring { count = 300, velocity = { 9, 0 }, position = { 100, 0 },
    cursors = { { velocity = "(2,3),(5,1)" }, { position = "(1,1)", axis = "y" } } }
  step(6)
  local bullets = swarm:bullets()
  same(bullets[1].position, hz.vec2(7, 7))
  for i = 0, 299 do
    near(bullets[i + 2].position, hz.vec2(11, 1):rotate(i * math.pi / 150) + { 100, 0 }, 1e-3)
  end
  fails("only 2 axes",
    function() swarm:ring { count = 5, cursors = { velocity = "(1,2,3,4)" } } end)
  fails("cursors must be a cursor", function() swarm:spawn { cursors = WALK } end)
  same(swarm.count, 301)
end)

test("one bullet's cursor is read, paused and switched apart from the others'", function()
  local swarm = hz.swarm { arena = false }
  swarm:line { count = 2, to_position = { 0, 50 }, cursors = { velocity = WALK } }
  step(2)
  local cursor, twin = swarm:bullets()[2].cursors[1], swarm:bullets()[2].cursors[1]
  same(tostring(cursor.pattern), WALK)
  same(cursor.frame, 2)
  cursor.paused = true
  step(2)
  twin.pattern, twin.paused = "(0,1,3)", false
  collectgarbage()
  step(9)
  same(tostring(cursor.pattern), "(0,1,3)")
  same(swarm:bullets()[1].position, hz.vec2(120, 120))
  same(swarm:bullets()[2].position, hz.vec2(-80, 53))
  twin:remove()
  fails("has been removed", function() return cursor.frame end)
  local door = swarm:bullets()[1]:play { pattern = "('open',1),('shut',1)" }
  step()
  same(door.value, "shut")
  swarm:clear()
  fails("it is gone", function() return door.value end)
end)

test("a bullet's cursors can be read in the handler of the hit that ends it", function()
  local power
  hz.body { type = "static", shape = hz.circle(5), position = { 120, 100 } }
  hz.swarm({ shape = hz.circle(1), on_hit = function(bullet) power = bullet.cursors[1].value end })
    :spawn { position = { 100, 100 }, velocity = { 4, 0 }, cursors = { pattern = "(9,2),(3,9)" } }
  step(5)
  same(power, 3)
end)
