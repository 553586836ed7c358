local function target(def)
  def.type, def.shape, def.position = "static", hz.box(20, 20), def.position or { 100, 100 }
  return hz.body(def)
end

local function shoot(def)
  def.shape = hz.circle(1)
  local swarm = hz.swarm(def)
  swarm:spawn { position = { 50, 100 }, velocity = { 5, 0 }, user_data = 9 }
  return swarm
end

test("a bullet moves, then accelerates, until its lifetime is over", function()
  local swarm = hz.swarm {}
  swarm:spawn { position = { 1, 2 }, velocity = { 3, 0 }, acceleration = { 0, 2 }, lifetime = 12 }
  step(10)
  local bullet = swarm:bullets()[1]
  near(bullet.position, { 31, 2 + 2 * 45 })
  near(bullet.velocity, { 3, 20 })
  same(bullet.swarm, swarm)
  step(3)
  same(swarm.count, 0)
end)

test("an area lists the bullets whose centres are in it, and no removed one", function()
  local swarm, random = hz.swarm { shape = hz.circle(9) }, hz.random(4)
  for i = 1, 500 do
    swarm:spawn { position = { random:int(0, 40), random:int(0, 40) }, user_data = i }
  end
  swarm:cancel(hz.circle(1):at { 10, 20 })
  local inside = {}
  for _, bullet in ipairs(swarm:bullets()) do
    local x, y = bullet.position.x, bullet.position.y
    if x >= 10 and x <= 30 and y >= 5 and y <= 20 then inside[#inside + 1] = bullet.user_data end
  end
  local listed = swarm:bullets { min = { 10, 5 }, max = { 30, 20 } }
  assert(#inside > 20)
  same(#listed, #inside)
  for i, bullet in ipairs(listed) do same(bullet.user_data, inside[i]) end
  fails("area", function() swarm:bullets(3) end)
end)

test("the arena is the screen unless it is given", function()
  local vanishing, free = hz.swarm {}, hz.swarm { arena = false }
  local wrapping, bouncing = hz.swarm { edge = "wrap" }, hz.swarm { edge = "bounce" }
  bouncing.arena = { min = { 0, 0 }, max = { 798, 600 } }
  for _, swarm in ipairs { vanishing, free, wrapping, bouncing } do
    swarm:spawn { position = { 795, 5 }, velocity = { 10, 0 } }
  end
  step()
  same(#vanishing:bullets(), 0)
  same(vanishing.arena.max, hz.vec2(800, 600))
  same(free.arena, false)
  near(free:bullets()[1].position, { 805, 5 })
  near(wrapping:bullets()[1].position, { 5, 5 })
  near(bouncing:bullets()[1].velocity, { -10, 0 })
end)

test("a ring turns the velocity evenly, and leaves the acceleration", function()
  local swarm = hz.swarm {}
  local def = { count = 600, position = { 9, 9 }, velocity = { 0, 2 }, acceleration = { 0, 1 } }
  def.radius = 5
  same(swarm:ring(def), 600)
  for i, bullet in ipairs(swarm:bullets()) do
    local way = hz.from_angle(math.pi / 2 + (i - 1) * math.pi / 300)
    near(bullet.velocity, way * 2)
    near(bullet.position, way * 5 + { 9, 9 })
    near(bullet.acceleration, { 0, 1 })
  end
end)

test("a fan is centred on the velocity", function()
  local swarm = hz.swarm {}
  swarm:fan { count = 3, velocity = { 2, 0 }, spread = math.pi }
  swarm:fan { count = 1, velocity = { 2, 0 }, spread = math.pi }
  for i, expected in ipairs { { 0, -2 }, { 2, 0 }, { 0, 2 }, { 2, 0 } } do
    near(swarm:bullets()[i].velocity, expected)
  end
end)

test("a line runs from the first bullet to the last", function()
  local swarm = hz.swarm {}
  swarm:line { count = 5, position = { 0, 4 }, to_position = { 8, 4 }, velocity = { 1, 1 } }
  swarm:line { count = 3, position = { 7, 7 }, to_velocity = { 0, 4 } }
  local bullets = swarm:bullets()
  near(bullets[2].position + bullets[5].position, { 10, 8 })
  near(bullets[5].velocity, { 1, 1 })
  near(bullets[7].position, { 7, 7 })
  near(bullets[7].velocity, { 0, 2 })
end)

test("a spray fills its angle and its range of speeds", function()
  local swarm, angles, speeds = hz.swarm {}, {}, {}
  swarm:spray { count = 2000, velocity = { 10, 0 }, spread = 1, speed_spread = 0.2 }
  for i, bullet in ipairs(swarm:bullets()) do
    angles[i], speeds[i] = bullet.velocity:angle(), bullet.velocity:length()
  end
  table.sort(angles)
  table.sort(speeds)
  near(hz.vec2(angles[1], angles[2000]), { -0.5, 0.5 }, 0.01)
  near(hz.vec2(speeds[1], speeds[2000]), { 9, 11 }, 0.02)
  near(angles[1000], 0, 0.05)
end)

test("a full swarm refuses, and counts it", function()
  local swarm = hz.swarm { capacity = 100 }
  same(swarm:ring { count = 101 }, 100)
  same(swarm:spawn {}, nil)
  same(swarm.spawned, 100)
  same(swarm.refused, 2)
  same(hz.world.bullet_count, 100)
  swarm:clear()
  same(#swarm:bullets(), 0)
end)

test("a Bullet can be changed until the next step", function()
  local swarm = hz.swarm {}
  local bullet = swarm:spawn { position = { 5, 5 } }
  bullet.velocity = { 1, 2 }
  step()
  near(swarm:bullets()[1].position, { 6, 7 })
  same(bullet.exists, false)
  fails("stale", function() return bullet.position end)
  fails("stale", function() bullet:destroy() end)
  bullet = swarm:bullets()[1]
  swarm:clear()
  swarm:spawn {}
  fails("stale", function() return bullet.position end)
end)

test("a swarm's handler is all that it takes", function()
  local body, hits = target {}, {}
  local swarm = shoot {
    on_hit = function(bullet, other, hit)
      hits[#hits + 1] = { other, hit, bullet.user_data }
    end,
  }
  step(20)
  same(#hits, 1)
  same(hits[1][1], body)
  same(hits[1][2].collider, body.colliders[1])
  near(hits[1][2].position, { 89, 100 })
  same(hits[1][3], 9)
  same(swarm.count, 0)
end)

test("a body's handler is all that it takes, whichever was made first", function()
  local early, stray = shoot { group = "shot" }, shoot { group = "spark" }
  local heard = 0
  local function absorb() heard = heard + 1 end
  target { group = "enemy", on_hit = { shot = absorb } }
  local late = shoot { group = "shot" }
  step(20)
  same(heard, 2)
  same(early.count + late.count, 0)
  same(stray.count, 1)
end)

test("targets, when given, are the only groups hit", function()
  local heard = {}
  local function note(self) heard[self.group[1]] = true end
  target { group = "friend", on_hit = note }
  target { group = "foe", on_hit = note, position = { 130, 100 } }
  same(shoot { targets = "foe", response = "pierce" }.targets, "foe")
  step(20)
  same(heard.friend, nil)
  same(heard.foe, true)
end)

test("both sides hear of a hit, and what they destroy is hit no more", function()
  local bullets, bodies = 0, 0
  local function hit_body(self, bullet)
    bodies = bodies + 1
    near(bullet.position, { 90, 100 })
    self:destroy()
  end
  local function hit_bullet(bullet)
    bullets = bullets + 1
    bullet:destroy()
  end
  for _ = 1, 2 do target { on_hit = hit_body } end
  for _ = 1, 3 do shoot { on_hit = hit_bullet, response = "pierce" } end
  step(20)
  same(bullets, 2)
  same(bodies, 2)
  same(hz.world.bullet_count, 1)
end)

test("a handler may clear, refill or destroy its own swarm", function()
  target {}
  for _, action in ipairs { "clear", "destroy" } do
    local calls, swarm = 0, hz.swarm { shape = hz.circle(1) }
    swarm:ring { count = 50, position = { 100, 100 } }
    function swarm.on_hit()
      calls = calls + 1
      swarm[action](swarm)
      if swarm.exists then swarm:ring { count = 50, position = { 300, 300 } } end
    end
    step(2)
    same(calls, 1)
  end
end)
