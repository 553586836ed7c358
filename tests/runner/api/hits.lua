local function wall(x, def)
  def = def or {}
  def.type, def.shape, def.position = def.type or "static", hz.box(2, 200), { x, 100 }
  return hz.body(def)
end

local function shoot(def)
  def.shape = hz.circle(1)
  local swarm = hz.swarm(def)
  swarm:spawn { position = { 0, 100 }, velocity = { 400, 0 }, user_data = 9 }
  return swarm
end

test("a fast bullet vanishes at the first wall, and can be read in its handler", function()
  wall(300)
  local first, hits = wall(102), {}
  local swarm = shoot {
    on_hit = function(bullet, body, hit)
      hits[#hits + 1] = hit
      same(body, first)
      same(bullet.user_data, 9)
      same(bullet.exists, false)
      near(bullet.position, { 100, 100 })
      bullet:destroy()
    end,
  }
  step(2)
  same(#hits, 1)
  near(hits[1].point, { 101, 100 })
  near(hits[1].normal, { -1, 0 })
  near(hits[1].fraction, 0.25)
  same(swarm.response, "vanish")
  same(swarm.count, 0)
end)

test("a piercing bullet hits in order, until a handler destroys it", function()
  local heard = {}
  for _, x in ipairs { 300, 100, 200 } do wall(x) end
  shoot {
    response = "pierce",
    on_hit = function(bullet, body)
      heard[#heard + 1] = math.floor(body.position.x)
      if #heard == 2 then bullet:destroy() end
    end,
  }
  step(2)
  same(heard, "100 200")
end)

test("a ricochet and a push need no handler", function()
  local plate = wall(202, { type = "dynamic" })
  local swarm = shoot { response = "ricochet", mass = plate.mass, speed_loss = 1 }
  step()
  near(plate.velocity, { 200, 0 }, 1e-3)
  near(swarm:bullets()[1].velocity, { 200, 0 }, 1e-3)
  fails("speed_loss", function() swarm.speed_loss = 2 end)
  fails("cannot push", function() swarm.response = "overlap" end)
  same(swarm.response, "ricochet")
end)

test("a bullet grazes once, and both sides hear of it", function()
  local heard = {}
  local function note(name) return function() heard[#heard + 1] = name end end
  hz.body {
    type = "static", group = "ship", shape = hz.circle(2), position = { 50, 110 },
    on_graze = { hail = note "body" }, on_hit = note "hit",
  }
  local swarm = shoot { group = "hail", graze_distance = 8, on_graze = note "swarm" }
  swarm:bullets()[1].velocity = { 1, 0 }
  step(100)
  same(heard, "swarm body")
end)

test("a handler on either swarm makes them clash", function()
  local heard = 0
  local ours = shoot { group = "shot", response = "pierce" }
  local theirs = hz.swarm { shape = hz.circle(1) }
  theirs:line { count = 5, position = { 50, 100 }, to_position = { 250, 100 } }
  theirs.on_clash = {
    shot = function(bullet, other, clash)
      heard = heard + 1
      same(other.swarm, ours)
      near(clash.point, bullet.position - { 1, 0 }, 1e-3)
    end,
  }
  step()
  same(heard, 5)
  same(theirs.count, 0)
  same(ours.count, 1)
end)

test("a bomb says where the bullets were", function()
  local ours, theirs = hz.swarm { group = "shot" }, hz.swarm { group = "hail" }
  ours:spawn { position = { 5, 5 } }
  theirs:line { count = 10, to_position = { 90, 0 }, velocity = { 0, 2 }, user_data = 4 }
  local remnants = hz.world:cancel(hz.circle(25), "hail")
  same(#remnants, 3)
  same(remnants[3].swarm, theirs)
  same(remnants[3].laser, nil)
  same(remnants[3].user_data, 4)
  near(remnants[3].position + remnants[3].velocity, { 20, 2 })
  same(#theirs:cancel(hz.hollow(hz.circle(75))), 2)
  same(#hz.world:cancel(hz.circle(1000)), 6)
  fails("shape", function() hz.world:cancel(5) end)
end)

test("a bullet that a handler destroys is told of no more, though the step had ended it", function()
  for x = 20, 60, 20 do hz.body { type = "static", shape = hz.circle(3), position = { x, 9 } } end
  local heard = 0
  local swarm = hz.swarm {
    shape = hz.circle(1), response = "pierce",
    on_hit = function(bullet)
      heard = heard + 1
      bullet:destroy()
    end,
  }
  for frame = 1, 2 do
    swarm:spawn { position = { 0, 9 }, velocity = { 99, 0 }, lifetime = 1 }
    step()
    same(heard, frame)
  end
end)

test("comparing bullets in flight changes nothing", function()
  local swarm = hz.swarm {}
  local first, second = swarm:spawn {}, swarm:spawn {}
  local hash = hz.world:hash()
  same(swarm:bullets()[1], first)
  same(first == second, false)
  same(hz.world:hash(), hash)
end)
