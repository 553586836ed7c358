test("outlines, chains and loops keep their points", function()
  local points = {}
  for i = 1, 600 do points[i] = hz.from_angle(i * math.pi / 300, i % 2 == 0 and 100 or 90) end
  local gear = hz.body { shape = hz.polygon(points) }
  near(gear.mass, 300 * 100 * 90 * math.sin(math.pi / 300), 1)
  same(#gear:vertices(), 600)
  near(gear.shape.points[600], points[600])
  same(hz.chain { { 0, 0 }, { 9, 0 } }.type, "chain")
  near(hz.body { shape = hz.loop(points), mass = 3 }.mass, 3)
  fails("give from 2", function() hz.chain { { 0, 0 } } end)
  fails("convex", function() hz.overlap(hz.loop(points), hz.circle(1)) end)
end)

test("tiles come from text or numbers, and can be found and changed", function()
  local shape = hz.tiles({ "#. =", { 1, "x" } }, { 10, 20 })
  same(shape.columns, 4)
  same(shape.rows, 2)
  local level = hz.body { type = "static", shape = shape:at { 100, 0 }, position = { 0, 50 } }
  local grid = level.colliders[1]
  local read = {}
  for i = 0, 7 do read[i + 1] = grid:tile(i % 4 + 1, i // 4 + 1) end
  same(read, "35 0 0 61 1 120 0 0")
  same({ grid:locate_tile { 135, 75 } }, "4 2")
  same(grid:locate_tile { 99, 75 }, nil)
  same(grid:tile(0, 1), 0)

  hz.world.gravity = { 0, 0.3 }
  local ball = hz.body { shape = hz.circle(4), position = { 115, 0 } }
  step(100)
  near(ball.position.y, 66, 0.2)
  assert(ball.asleep)
  grid:set_tile(2, 2, ".")
  step(30)
  assert(ball.position.y > 150)

  fails("column", function() grid:set_tile(5, 1, 1) end)
  fails("one plain character", function() grid:set_tile(1, 1, "ab") end)
  fails("rows[2]", function() hz.tiles({ "#", "#\u{3000}#" }, 8) end)
  fails("a tile of rows[1]", function() hz.tiles({ { 256 } }, 8) end)
  fails("give from 1", function() hz.tiles({}, 8) end)
  fails("hz.tiles", function() ball.colliders[1]:tile(1, 1) end)
end)

test("a one-way conveyor lets a box up through and carries it", function()
  hz.world.gravity = { 0, 0.3 }
  local belt = hz.body { type = "static", shape = hz.box(2000, 10), one_way = { 0, -2 } }
  local box = hz.body { shape = hz.box(20, 20), position = { 0, 60 }, velocity = { 0, -8 } }
  belt.surface_speed, belt.rolling_resistance = 2, 0.25
  step(120)
  near(box.velocity, { 2, 0 }, 0.01)
  near(box.position.y, -15, 0.2)
  near(belt.one_way, { 0, -1 })
  near(belt.colliders[1].rolling_resistance, 0.25)
end)
