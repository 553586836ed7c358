local function ball(def)
  def.shape = def.shape or hz.circle(10)
  return hz.body(def)
end

test("speeds are per frame, and gravity acts in each substep", function()
  hz.world.gravity = { 0, 0.5 }
  local falling = ball { velocity = { 3, 0 } }
  local floating = ball { position = { -100, 0 }, gravity_factor = 0 }
  step(10)
  near(falling.velocity, { 3, 5 })
  near(falling.position, { 30, 0.5 * 10 * (10 + 1 / 4) / 2 }, 1e-3)
  near(falling:pose_between(0).x, 27, 1e-3)
  same(floating.position, hz.vec2(-100, 0))
  same(floating.gravity_factor, 0)
  same(#hz.world:moved_bodies(), 1)
end)

test("the world's settings can change between frames", function(game)
  hz.world.frame_time, game.substeps, game.gravity = 0.5, 1, { 0, 4 }
  same(hz.world.substeps, 1)
  same(game.frame_time, 0.5)
  same(hz.world.units_per_meter, 50)
  local body, frames = ball {}, hz.world.frames
  step()
  near(body.position, { 0, 1 })
  same(hz.world.frames, frames + 1)
  same(game.frame, frames + 2)
end)

test("every field that can be given can be set, and reads back", function()
  local values = {
    type = "kinematic", position = hz.vec2(1, 2), angle = 7.5, velocity = hz.vec2(3, 4),
    angular_velocity = 0.25, linear_damping = 0.5, angular_damping = 0.125, gravity_factor = -2,
    speed_limit = 9, density = 2, friction = 0, restitution = 0.75, color = "#102030",
    outline = "#40506070", user_data = {}, on_contact = print,
  }
  local assigned = ball {}
  for name, value in pairs(values) do assigned[name] = value end
  local given = ball(setmetatable({}, { __index = values }))
  for name, value in pairs(values) do
    same(given[name], value)
    same(assigned[name], value)
  end
end)

test("mass comes from density, or is set", function()
  local body = ball { shape = hz.box(2, 4):at { 5, 0 }, density = 3 }
  near(body.mass, 24)
  near(body.center, { 5, 0 })
  near(body.moment, 24 * (4 + 16) / 12)
  body.mass = 48
  near(body.center, { 5, 0 })
  near(body.moment, 80)
  body.moment = 7
  body.mass = 12
  near(body.moment, 7)
  body:reset_mass()
  near(body.mass, 24)
  near(ball { shape = hz.box(2, 4):at { 5, 0 }, mass = 2 }.center, { 5, 0 })
  near(ball { center = { 1, 0 } }.mass, 100 * math.pi, 0.01)
  same(hz.body { mass = 5, moment = 2 }.moment, 2)
end)

test("an impulse off centre both moves and turns a body", function()
  local body = ball { mass = 2, moment = 10 }
  body:apply_impulse({ 0, 4 }, { 5, 0 })
  near(body.velocity, { 0, 2 })
  near(body.angular_velocity, 2)
  body:apply_impulse { 2, 0 }
  near(body.velocity, { 1, 2 })
end)

test("forces add up and last for one step", function()
  local body = ball { mass = 2, moment = 10 }
  body:apply_force { 1, 0 }
  body:apply_force({ 1, 0 }, { 0, -1 })
  body:apply_torque(1)
  near(body.force, { 2, 0 })
  near(body.torque, 2)
  step(2)
  near(body.velocity, { 1, 0 })
  near(body.angular_velocity, 0.2)
end)

test("locks, damping and the speed limit act", function()
  hz.world.gravity = { 1, 1 }
  local locked = ball { locks = { "x", "rotation" } }
  local damped = ball { position = { 99, 0 }, velocity = { 8, 0 }, gravity_factor = 0 }
  local limited = ball { position = { 0, 99 }, speed_limit = 0.5 }
  damped.linear_damping = 0.5
  step(2)
  same(locked.locks, "x rotation")
  near(locked.velocity, { 0, 2 })
  near(damped.velocity, { 2, 0 })
  near(limited.velocity:length(), 0.5)
end)

test("equal elastic balls swap their velocities", function()
  local a = ball { velocity = { 4, 0 }, restitution = 1 }
  local b = ball { position = { 50, 0 } }
  step(20)
  near(a.velocity, { 0, 0 }, 0.05)
  near(b.velocity, { 4, 0 }, 0.05)
end)

test("a hollow body keeps others in", function()
  hz.world.gravity = { 0, 0.5 }
  hz.body { type = "static", shape = hz.hollow(hz.box(200, 200)) }
  local body = ball {}
  step(90)
  near(body.position, { 0, 90 }, 0.5)
end)

test("points and vertices follow the pose", function()
  local body = ball { shape = hz.segment({ 0, 0 }, { 2, 0 }), type = "static" }
  body.position, body.angle = { 10, 0 }, math.pi / 2
  near(body:to_world { 2, 0 }, { 10, 2 })
  near(body:to_local { 10, 2 }, { 2, 0 })
  near(body:vertices()[2], { 10, 2 })
  near(body.colliders[1]:vertices("local")[2], { 2, 0 })
end)

test("colliders start with the body's traits, and follow each change of one", function()
  local body = ball { shape = hz.box(2, 2), friction = 0.25, group = "ship" }
  local wing = body:add_collider { shape = hz.box(2, 2):at { 4, 0 }, density = 3, color = "#f00" }
  same(body.colliders[2], wing)
  same(wing.body, body)
  same(wing.friction, 0.25)
  same(wing.group, "ship")
  same(#body:vertices(), 8)
  near(body.center, { 3, 0 })
  body.friction = 1
  same(wing.friction, 1)
  same(wing.density, 3)
  same(wing.color, "#ff0000")
  wing:destroy()
  same(wing.exists, false)
  near(body.mass, 4)
end)

test("a refused change leaves all as it was", function()
  local body = ball { shape = hz.box(2, 2) }
  body:add_collider { shape = hz.box(2, 2) }
  fails("mass", function() body.density = 0 end)
  same(body.density, 1)
  same(body.colliders[1].density, 1)
  near(body.mass, 8)
  fails("mass", function() ball { density = 0 } end)
  fails("mass", function() ball { mass = 1e30 } end)
  same(hz.world.body_count, 1)
  same(hz.world.collider_count, 2)
end)

test("a destroyed body is stale, also once its place is reused, and is then let go", function()
  local watched = setmetatable({ ball {} }, { __mode = "v" })
  collectgarbage()
  watched[1]:destroy()
  ball {}
  same(watched[1].exists, false)
  fails("destroyed", function() return watched[1].position end)
  fails("destroyed", function() watched[1]:destroy() end)
  step(3)
  collectgarbage()
  same(watched[1], nil)
end)

test("looks and the view are no part of the hash", function()
  local body = ball {}
  local hash = hz.world:hash()
  body.color, hz.view.zoom = "#123", 2
  same(hz.world:hash(), hash)
  body.angle = 1
  assert(hz.world:hash() ~= hash)
end)
