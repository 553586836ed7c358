test("both sides hear of a visit to a sensor", function()
  local heard = {}
  local function noting(word)
    return function(self, other, visit)
      same(visit.collider_a.body, self)
      same(visit.collider_b.body, other)
      heard[#heard + 1] = word
    end
  end
  local gate = hz.body {
    type = "static", group = "gate", on_enter = noting("E"), on_leave = noting("L"),
  }
  local eye = gate:add_collider { shape = hz.box(10, 50), sensor = true }
  local ball = hz.body {
    shape = hz.circle(5), position = { -30, 0 }, velocity = { 3, 0 },
    on_enter = { gate = noting("e"), other = noting("?") }, on_leave = noting("l"),
  }
  step(20)
  same(heard, "E e L l")
  near(ball.velocity, { 3, 0 })
  assert(eye.sensor and gate.sensor and not ball.sensor)
end)

test("a body that leaves its border is gone, and says so", function()
  local screen = hz.body { type = "static", shape = hz.hollow(hz.box(100, 100)) }
  local left
  local ball = hz.body {
    shape = hz.circle(5), velocity = { 10, 0 }, border = screen, user_data = "ball",
    on_leave_border = function(self, position) left = { self.user_data, self.exists, position } end,
  }
  local collider = ball.colliders[1]
  same(ball.border, screen)
  step(10)
  same(left[1], "ball")
  same(left[2], false)
  near(left[3], { 60, 0 })
  assert(not collider.exists)
  same(#hz.world:bodies(), 1)

  local kept = hz.body { shape = hz.circle(5), velocity = { 10, 0 }, border = screen }
  kept.border = nil
  step(10)
  near(kept.position.x, 45, 0.3)
end)

test("a disabled body waits", function()
  local body = hz.body { shape = hz.circle(5), velocity = { 1, 0 }, disabled_for = math.huge }
  step(3)
  same(body.disabled_for, math.huge)
  body:disable(6)
  step(3)
  near(body.position.x, 1.5)
  same(body.disabled_for, 0)
  body:disable()
  body:enable()
  step()
  near(body.position.x, 2.5)
  fails("substeps", function() body:disable(0) end)
end)

test("a body is driven to a pose", function()
  local body = hz.body { type = "kinematic", shape = hz.box(5, 5), angle = 1 }
  body:drive_to({ 30, 60 }, nil, 3)
  step()
  same(body.destination.frames, 2)
  near(body.destination.angle, 1)
  step(5)
  near(body.position, { 30, 60 })
  same(body.destination, nil)
end)

test("bodies sleep unless they or the world are told not to", function()
  local a = hz.body { shape = hz.circle(1) }
  local b = hz.body { shape = hz.circle(1), position = { 9, 0 } }
  b.no_sleep, b.continuous = true, true
  step(45)
  assert(a.asleep and not b.asleep and b.continuous)
  a:wake()
  same(hz.world.sleeping_body_count, 0)
  hz.world.no_sleep = true
  step(45)
  assert(not a.asleep)
  hz.world.no_sleep = false
end)

test("the hook sets a bounce, cancels a contact, and cannot change the world", function(game)
  hz.body { type = "static", shape = hz.box(20, 200), position = { 50, 0 } }
  local ball = hz.body { shape = hz.circle(10), velocity = { 4, 0 } }
  local ghost = hz.body { shape = hz.circle(10), position = { 0, 50 }, velocity = { 4, 0 } }
  game.contact_hook = function(encounter)
    fails("contact hook", function() ball.velocity = { 0, 0 } end)
    encounter.restitution = 0.5
    return encounter.body_a ~= ghost and encounter.body_b ~= ghost
  end
  same(hz.world.contact_hook, game.contact_hook)
  step(30)
  hz.world.contact_hook = nil
  near(ball.velocity, { -2, 0 }, 0.01)
  near(ghost.position, { 120, 50 }, 0.01)
end)
