local function block(left, top, right, bottom, def)
  def = def or {}
  def.type, def.shape = def.type or "static", hz.box(right - left, bottom - top)
  def.position = { (left + right) / 2, (top + bottom) / 2 }
  return hz.body(def)
end

-- It is 16 by 32, with its feet on a floor at y = 0.
local function make_hero(def)
  hz.world.gravity = { 0, 0.5 }
  block(-1000, 0, 1000, 20)
  def.body = hz.body { type = "kinematic", shape = hz.box(16, 32), position = { 0, -16 } }
  return hz.character(def)
end

local function run(hero, speed, frames)
  for _ = 1, frames do
    hero.velocity = { speed, hero.velocity.y }
    hero:move()
    step()
  end
end

test("it walks up a step and stops at a wall", function()
  local hero = make_hero { step_height = 8 }
  local stair, wall = block(50, -8, 200, 0), block(100, -100, 120, 0)
  same(hero.ground, nil)
  run(hero, 3, 60)
  near(hero.body.position, { 92, -24 })
  same(hero.ground.body, stair)
  near(hero.ground.normal, { 0, -1 })
  near(hero.ground.point, { 92, -8 })
  same(hero.wall.collider, wall.colliders[1])
  same(hero.ceiling, nil)
  same(hero.crushed, false)
end)

test("it jumps up through a one-way platform, rides it, and drops from it", function()
  local hero = make_hero {}
  local platform = block(-100, -60, 100, -50,
                         { type = "kinematic", velocity = { 1, 0 }, one_way = { 0, -1 } })
  hero.velocity = { 0, -9 }
  run(hero, 0, 30)
  same(hero.ground.body, platform)
  near(hero.ground.velocity, { 1, 0 })
  local seat = hero.body.position - platform.position
  run(hero, 0, 50)
  near(hero.body.position - platform.position, seat)
  hero.drop = true
  run(hero, 0, 30)
  same(hero.drop, false)
  near(hero.body.position.y, -16)
end)

test("settings read back, and nil is the default", function()
  local hero = make_hero { mass = 0, max_slope = 0.5, up = { 0, -2 }, user_data = "me" }
  same(hero.mass, 0)
  same(hero.max_slope, 0.5)
  same(hero.snap_distance, nil)
  same(hero.user_data, "me")
  near(hero.up, { 0, -2 })
  hero.mass = nil
  same(hero.mass, nil)
end)

test("bad characters say what is wrong", function()
  fails("body is missing", function() hz.character {} end)
  fails("must be kinematic", function() hz.character { body = block(0, 0, 1, 1) } end)
  local hero = make_hero { max_slope = 45 }
  fails("max_slope is 45", function() hero:move() end)
  fails("can be read, but not changed", function() hero.ground = nil end)
  hero.max_slope = nil
  hero.body:destroy()
  fails("destroyed", function() hero:move() end)
end)
