-- Attached objects, and those with depth.
local turret = hz.kind { shape = hz.circle(4), group = "turret" }

test("a part stays in place on a parent that moves and turns at random", function()
  local random = hz.random(3)
  local ship = hz.kind { edge = "none", parts = { { kind = turret, position = { 30, 10 } } } }
  local hull = ship:spawn(400, 300)
  local part = hull.children[1]
  local tip = turret:spawn(5, 0, { parent = part, angle = 1 })
  for _ = 1, 50 do
    hull.velocity = { random:float(-9, 9), random:float(-9, 9) }
    hull.angular_velocity = random:float(-0.3, 0.3)
    if random:int(1, 9) == 1 then hull.position = { random:float(0, 800), 300 } end
    step()
    near(part.position, hull:to_world { 30, 10 }, 1e-2)
    near(tip:to_world { 0, 0 }, hull:to_world { 35, 10 }, 0.06)
    near(tip.angle, hull.angle + 1, 1e-3)
  end
end)

test("a part on a falling body is drawn between frames too", function()
  hz.world.gravity = { 0, 0.5 }
  local crate = hz.body { shape = hz.box(20, 20), position = { 100, 0 } }
  local part = turret:spawn(30, 0, { parent = crate })
  step(10)
  near(part:pose_between(0.5), crate:pose_between(0.5) + { 30, 0 }, 0.06)
end)

test("a part's patterns are in its parent's frame, and it aims in the world's", function()
  local hull = hz.kind { angle = math.pi / 2 }:spawn(100, 100)
  local arm = turret:spawn(10, 0, { parent = hull, velocity = "(2,0,5)" })
  step(8)
  near(arm.position, { 100, 120 }, 1e-3)
  arm.angle = 0.5
  arm:play { angular_velocity = "(0.25,2)" }
  step(4)
  near(arm.angle, 1)
  near(arm.track.position[3], 1 - math.pi / 2)
end)

test("parts die with their parent, and a part alone leaves it whole", function()
  local log = {}
  local gun = hz.kind {
    on_death = function() log[#log + 1] = "gun" end,
    on_destroy = function(_, cause) log[#log + 1] = cause end,
  }
  local boss = hz.kind { parts = { gun, gun } }
  local first, second = boss:spawn(), boss:spawn()
  first.children[1]:destroy()
  same(#first.children, 1)
  first:damage()
  second:destroy()
  same(log, "destroy gun health parent parent")
  same(gun.count, 0)
end)

test("an object is picked up where it is, and flies on when let go", function()
  local crane = hz.kind { velocity = { 3, 0 } }:spawn(100, 100)
  local load = turret:spawn(100, 150, { velocity = "(0,9,99)" })
  load.parent = crane
  step(10)
  near(load.position, { 130, 150 }, 1e-2)
  load.parent = nil
  crane.velocity = { 0, 0 }
  step(10)
  near(load.position, { 160, 150 }, 1e-2)
  same(#crane.children, 0)
end)

test("parts go with a parent that leaves its border", function()
  local border = hz.body { type = "static", shape = hz.box(100, 100) }
  local crate = hz.body { shape = hz.circle(2), velocity = { 20, 0 }, border = border }
  local part = turret:spawn { parent = crate }
  step(10)
  same(part.exists, false)
end)

test("wrong parents are refused", function()
  local a = turret:spawn()
  local b = turret:spawn { parent = a }
  fails("attached to it", function() a.parent = b end)
  fails("joint", function() hz.body { shape = hz.circle(1), parent = a } end)
  fails("joint", function() b.type = "dynamic" end)
  fails("at most 100", function()
    for _ = 1, 100 do b = turret:spawn { parent = b } end
  end)
  a:destroy()
  fails("has been destroyed", function() turret:spawn { parent = a } end)
end)

test("an object moves in three dimensions, and in six", function()
  local deep = hz.kind { dimensions = 3, velocity = "(1,2,3,4),(0,0,-1,2)" }:spawn(10, 10, 100)
  local tumbling = hz.kind { dimensions = 6, velocity = { 1, 0, 2, 0.1, 0.2, 0.3 } }:spawn(10, 10)
  step(10)
  near(deep.position, { 14, 18 })
  near(deep.z, 110)
  near(tumbling.z, 20)
  near(tumbling.track.position[5], 2)
  near(tumbling.angle, 3)
end)

test("bodies meet only while their ranges of z overlap", function()
  local log = {}
  local function note(what)
    return function(self) log[#log + 1] = ("%s %g"):format(what, self.z) end
  end
  hz.kind { shape = hz.circle(10), z = 100, thickness = 10 }:spawn(100, 100)
  hz.kind {
    dimensions = 3, shape = hz.circle(10), velocity = { 0, 0, 4 },
    on_contact = note "begin", on_contact_end = note "end", on_hit = note "hit",
  }:spawn(100, 100, -20)
  step(50)
  same(log, "begin 88 hit 88 end 116")
end)

test("bullets and lasers pass what is off their plane", function()
  local hits = {}
  local ship = hz.kind { shape = hz.circle(10), on_hit = function(self) hits[self.z] = true end }
  ship:spawn(100, 100, { z = 11 })
  ship:spawn(200, 100, { z = -9 })
  local rain = hz.swarm { shape = hz.circle(1), mass = 1 }
  rain:spawn { position = { 50, 100 }, velocity = { 5, 0 } }
  hz.laser { position = { 100, 0 }, angle = math.pi / 2, length = 300, width = 2, lifetime = 5 }
  step(40)
  same(hits[11], nil)
  same(hits[-9], true)
end)

test("what flies along z meets all on its way, however fast", function()
  local hits = {}
  local function note(_, other) hits[#hits + 1] = other.kind and "wall" or "bullet" end
  hz.kind { shape = hz.circle(5), z = 250, thickness = 2 }:spawn(100, 100)
  local rain = hz.swarm { shape = hz.circle(1) }
  rain:spawn { position = { 100, 100 } }
  hz.kind { dimensions = 3, shape = hz.circle(5), velocity = { 0, 0, -100 }, on_hit = note }
    :spawn(100, 100, 530)
  step(9)
  same(hits, "wall bullet")
end)

test("a deep object is at rest on a new parent, and does not jump when let go", function()
  local crane = hz.kind {}:spawn(300, 300)
  local load = hz.kind { dimensions = 3, velocity = { 0, 0, 5 } }:spawn(320, 300, 40)
  load.parent = crane
  load:play { position = "(20,0,9)", ending = "hold" }
  step(3)
  load.parent = nil
  step(3)
  near(load.position, { 320, 300 }, 1e-2)
  near(load.z, 40)
end)

test("a kind that cannot be a part is refused where it is declared one", function()
  local function with(type)
    return function() hz.kind { parts = { hz.kind { type = type } } } end
  end
  fails("parts[1] must be an actor or kinematic; a joint", with "dynamic")
  fails("parts[1] must be an actor or kinematic; a script", with "bullet")
end)

test("a volley starts from its kind's position and velocity, z included", function()
  local spark = hz.kind { dimensions = 3, position = { 50, 60, 70 }, velocity = { 3, 0, 1 } }
  spark:ring { count = 4 }
  spark:spawn(10, 10)
  step()
  local sparks = spark:objects()
  for i, place in ipairs { { 53, 60 }, { 50, 63 }, { 47, 60 }, { 50, 57 }, { 13, 10 } } do
    near(sparks[i].position, place)
    near(sparks[i].z, 71)
  end
end)

test("a family does not hit itself, but others do", function()
  local hits = 0
  local gun = hz.kind { shape = hz.circle(9), on_hit = function() hits = hits + 1 end }
  hz.kind { shape = hz.circle(20), parts = { gun, gun } }:spawn(100, 100)
  step(3)
  same(hits, 0)
  turret:spawn(100, 100)
  step(3)
  same(hits, 2)
end)

test("what follows a track has its pattern_origin there, and cannot be driven", function()
  local deep = hz.kind { dimensions = 3 }:spawn(50, 50)
  near(deep.pattern_origin, { 50, 50 })
  deep.pattern_origin, deep.pattern_origin_angle = { 100, 200 }, 1
  deep:play { position = "(1,2,9)" }
  deep:play { angle = "(0.5,9)" }
  step(2)
  near(deep.position, { 101, 202 })
  near(deep.angle, 1.5)
  fails("follows its track", function() deep:drive_to { 0, 0 } end)
end)
