test("an object starts as its kind says, with what spawn changes", function()
  local rock = hz.kind { shape = hz.circle(5), velocity = { 1, 2 }, color = "#ff0000", health = 3 }
  local plain = rock:spawn(10, 20)
  local changed = rock:spawn({ 30, 40 }, { velocity = { 0, -1 }, health = 9 })
  step(10)
  near(plain.position, { 20, 40 })
  near(changed.position, { 30, 30 })
  same(plain.health, 3)
  same(changed.health, 9)
  same(changed.color, plain.color)
  same(plain.kind, rock)
  same(plain.age, 10)
  near(rock:spawn { position = { 7, 8 } }.position, { 7, 8 })
  near(rock:spawn(hz.vec2(5, 6)).position, { 5, 6 })
  near(rock:spawn().velocity, { 1, 2 })
end)

test("a velocity pattern is played run by run", function()
  local fan = hz.kind { shape = hz.circle(1), velocity = hz.pattern "(-40,0,3),(40,40,3),(40,0,3)" }
  local object = fan:spawn(300, 100)
  step(3)
  near(object.position, { 180, 100 })
  step(9)
  near(object.position, { 420, 220 })
end)

test("a path is measured from the start, and a mirror flips all motion", function()
  local swoop = hz.kind { path = "(10,5,1),(30,20,1)", angular_velocity = 0.25 }
  local right, left = swoop:spawn(100, 100), swoop:spawn(100, 100, { mirror = "x" })
  step(2)
  near(right.position, { 130, 120 })
  near(left.position, { 70, 120 })
  near(left.angle, -0.5)
end)

test("a steady acceleration gives the parabola of a track", function()
  local ball = hz.kind { velocity = { 3, -10 }, acceleration = { 0, 1 } }:spawn(100, 300)
  step(21)
  near(ball.position, { 163, 300 }, 1e-3)
end)

test("a limit refuses more, until one has gone", function()
  local shot = hz.kind { limit = 2 }
  local first, second = shot:spawn(1, 1), shot:spawn(2, 2)
  same(shot:spawn(3, 3), nil)
  same(shot.count, 2)
  first:destroy()
  first:destroy()
  same(shot.first, second)
  local third = shot:spawn(3, 3)
  same(#shot:objects(), 2)
  same(shot:objects()[2], third)
end)

test("parameters are each object's own", function()
  local enemy = hz.kind {
    parameters = { points = 100, marks = {}, double = function(self) return 2 * self.points end },
  }
  local a, b = enemy:spawn(), enemy:spawn { points = 7 }
  a.marks[1] = true
  a.points = a.points + 1
  same(#b.marks, 0)
  same(a:double(), 202)
  same(b.points, 7)
  b.points = nil
  same(b.points, nil)
  enemy.points = 5
  same(enemy:spawn().points, 5)
  fails("unknown field 'ponts'; did you mean 'points'?", function() return a.ponts end)
  fails("did you mean 'points'?", function() enemy:spawn { pionts = 1 } end)
end)

test("health runs out once", function()
  local log = {}
  local tank = hz.kind {
    health = 3,
    on_death = function(self) log[#log + 1] = "death at " .. self.position.x end,
    on_destroy = function(_, cause) log[#log + 1] = cause end,
  }:spawn(4, 0)
  tank:damage(2)
  same(tank.health, 1)
  same(tank.exists, true)
  tank.health = 0
  tank:damage()
  same(log, "death at 4.0 health")
  same(tank.exists, false)
  near(tank.position, { 4, 0 })
end)

test("a lifetime is so many steps", function()
  local cause
  local spark = hz.kind { lifetime = 5, on_destroy = function(_, why) cause = why end }:spawn()
  step(4)
  same(spark.lifetime, 1)
  step()
  same(spark.exists, false)
  same(cause, "lifetime")
end)

test("an actor vanishes once it has come and gone", function()
  local rock = hz.kind { shape = hz.circle(10), margin = 10, velocity = { 0, 10 } }
  local passing, waiting = rock:spawn(100, -105), rock:spawn(100, -105, { velocity = { 0, 0 } })
  local leaving = rock:spawn(100, -105, { velocity = { 0, -20 } })
  step(71)
  same(passing.exists, true)
  step()
  same(passing.exists, false)
  same(waiting.exists, true)
  same(leaving.exists, false)
end)

test("edges stop, bounce and wrap", function()
  local box = hz.kind { shape = hz.box(50, 20), velocity = { 10, 0 } }
  local stopped = box:spawn(770, 50, { edge = "stop" })
  local bounced = box:spawn(770, 50, { edge = "bounce" })
  local wrapped = box:spawn(810, 50, { edge = "wrap", margin = 25 })
  step(3)
  near(stopped.position, { 775, 50 })
  near(bounced.position, { 750, 50 })
  near(wrapped.position, { -15, 50 })
end)

test("a shot hits alike as an actor and as a bullet, and takes one enemy with it", function()
  for _, type in ipairs { "actor", "bullet" } do
    local shot = hz.kind { type = type, group = "shot", shape = hz.circle(4), velocity = { 8, 0 } }
    local enemy = hz.kind {
      shape = hz.circle(12),
      on_hit = { shot = function(self, other) self:destroy(); other:destroy() end },
    }
    enemy:spawn(200, 100)
    enemy:spawn(200, 100)
    shot:spawn(100, 100)
    step(20)
    same(enemy.count, 1)
    same(shot.count, 0)
    enemy.first:destroy()
  end
end)

test("both actors hear of a hit that destroys one", function()
  local heard = 0
  local function hear(self) heard = heard + 1; self:destroy() end
  local mine = hz.kind { shape = hz.circle(5), on_hit = hear }
  mine:spawn(50, 50)
  mine:spawn(55, 50)
  step(2)
  same(heard, 2)
end)

test("an actor passes through a rigid body, and a kinematic kind pushes it", function()
  local crate = hz.kind { type = "dynamic", shape = hz.box(20, 20) }
  local left, pushed = crate:spawn(100, 100), crate:spawn(100, 300)
  hz.kind { shape = hz.box(20, 20), velocity = { 2, 0 } }:spawn(50, 100)
  hz.kind { type = "kinematic", shape = hz.box(20, 20), velocity = { 2, 0 } }:spawn(50, 300)
  step(50)
  near(left.position, { 100, 100 })
  same(pushed.position.x > 169, true)
end)

test("volleys work for every kind", function()
  local orb = hz.kind { type = "bullet", lifetime = 7, limit = 10, parameters = { power = 4 } }
  same(orb:ring { count = 12, position = { 400, 300 }, velocity = { 1, 0 } }, 10)
  same(orb:objects()[1].lifetime, 7)
  same(orb:objects()[1].kind.power, 4)
  same(orb.swarm.count, 10)
  local chip = hz.kind { parameters = { power = 1 } }
  local ring = { count = 4, position = { 400, 300 }, velocity = { 2, 0 }, power = 3, lifetime = 9 }
  same(chip:ring(ring), 4)
  step(5)
  near(chip:objects()[2].position, { 400, 310 }, 1e-3)
  same(chip.first.power, 3)
  same(chip.first.lifetime, 4)
  orb.swarm:destroy()
end)

test("a script fires at the oldest of a kind, whichever that is", function()
  local player, orb = hz.kind {}, hz.kind { type = "bullet" }
  local signalled
  local gunner = hz.kind {
    script = "wait 2; fire speed 1; wait 5; fire speed 1; signal done; vanish",
    swarm = orb, target = player, on_signal = { done = function(self) signalled = self end },
  }:spawn(400, 300)
  local first = player:spawn(500, 300)
  player:spawn(400, 500)
  step(4)
  first:destroy()
  step(6)
  near(orb:objects()[1].velocity, { 1, 0 })
  near(orb:objects()[2].velocity, { 0, 1 })
  same(signalled, gunner)
  same(gunner.exists, false)
  orb.swarm:destroy()
end)

test("missiles home on a kind only while it has an object", function()
  local enemy = hz.kind {}
  local missile = hz.kind { type = "bullet", homing = { target = enemy, turn_rate = 4 } }
  missile:spawn(400, 300, { velocity = { 1, 0 } })
  step(3)
  near(missile:objects()[1].velocity, { 1, 0 })
  enemy:spawn(403, 100)
  step(3)
  near(missile:objects()[1].velocity, { 0, -1 }, 0.02)
  missile.swarm:destroy()
end)

test("a run waits, and ends with its object", function()
  local beats = {}
  local drum = hz.kind {
    run = function(self)
      while true do
        beats[#beats + 1] = self.age
        hz.wait(3)
      end
    end,
  }:spawn()
  step(8)
  drum:destroy()
  step(8)
  same(beats, "0 3 6")
end)

test("a task waits for a condition, and can be stopped", function()
  local ready, done = false, 0
  local function task(amount)
    hz.wait(function() return ready end)
    done = done + amount
  end
  local kept, stopped = hz.run(task, 1), hz.run(task, 10)
  step(3)
  stopped:destroy()
  ready = true
  same(kept.exists, true)
  step(2)
  same(done, 1)
  same(kept.exists, false)
  fails("only a `run` function can wait", function() hz.wait(1) end)
  fails("boom", function() hz.run(error, "boom") end)
end)

test("counts and order match a plain list under random spawning and destroying", function()
  local random, kinds, lists = hz.random(5), { hz.kind {}, hz.kind {} }, { {}, {} }
  for _ = 1, 60 do
    for _ = 1, 20 do
      local which = random:int(1, 2)
      local list = lists[which]
      if #list > 0 and random:float(0, 1) < 0.45 then
        table.remove(list, random:int(1, #list)):destroy()
      else
        list[#list + 1] = kinds[which]:spawn(1, 1)
      end
    end
    step()
    for which, kind in ipairs(kinds) do
      same(kind.count, #lists[which])
      for i, object in ipairs(kind:objects()) do same(object, lists[which][i]) end
    end
  end
end)

test("a wrong kind is refused where it is declared", function()
  local function refused(part, def) fails(part, function() hz.kind(def) end) end
  refused("unknown field 'helth'; did you mean 'health'?", { helth = 1 })
  refused("did you mean 'capacity'?", { type = "bullet", capasity = 1 })
  refused("\"actor\"", { type = "acter" })
  refused("give the parameter another name", { parameters = { position = 1 } })
  refused("velocity has 3 values, but the kind has 2 dimensions", { velocity = { 1, 2, 3 } })
  refused("give a pattern of places as path", { position = "(1,2,3)" })
  refused("swarm is for a script", { swarm = hz.kind { type = "bullet" } })
  refused("type = \"bullet\"", { script = "fire", swarm = hz.kind {} })
  refused("parts[1]: unknown field 'positon'", { parts = { { kind = hz.kind {}, positon = 1 } } })
  refused("cursors = { velocity", { type = "bullet", velocity = "(1,0,5)" })
  refused("actor or kinematic", { type = "dynamic", dimensions = 3 })
  refused("2, 3 or 6", { dimensions = 4 })
  fails("y is missing", function() hz.kind {}:spawn(1) end)
end)

test("spawn loses no field that is written in with the position", function()
  local rock = hz.kind {}
  fails("also has 'health'", function() rock:spawn { x = 1, y = 2, health = 3 } end)
  fails("also has 'health'", function() rock:spawn { 1, 2, health = 3 } end)
  near(rock:spawn({ x = 1, y = 2 }, { health = 3 }).position, { 1, 2 })
  same(rock:spawn(nil, { health = 3 }).health, 3)
end)

test("a kind of bullets says which fields are for actors", function()
  fails("on_frame is not for bullets", function() hz.kind { type = "bullet", on_frame = print } end)
end)

test("a kind, a part, a spawn and a volley take the fields that their tables inherit", function()
  local function heir(base, own)
    base.__index = base
    return setmetatable(own or {}, base)
  end
  local orb = hz.kind(heir(heir({ type = "bullet", lifetime = 1 }, { lifetime = 7 })))
  same(orb.type, "bullet")
  same(orb:spawn(1, 1).lifetime, 7)
  same(orb:ring(heir { count = 3 }), 3)
  local tank = hz.kind(heir { health = 4, parts = { heir { kind = hz.kind {}, health = 2 } } })
  same(tank:spawn(1, 1).health, 4)
  same(tank:spawn(1, 1, heir { health = 9 }).health, 9)
  same(tank.first.children[1].health, 2)
  fails("unknown field 'helth'", function() hz.kind(heir { helth = 1 }) end)
  fails("__index", function() hz.kind(setmetatable({ type = "bullet" }, { __index = print })) end)
  orb.swarm:clear()
end)
