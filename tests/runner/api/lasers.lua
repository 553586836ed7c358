local function post(x, def)
  def.type, def.shape, def.position = "static", hz.box(10, 10), { x, 0 }
  return hz.body(def)
end

test("a beam hits in every frame, as far as what stops it", function()
  local heard = {}
  local function note(self, laser, hit)
    heard[#heard + 1] = self.user_data .. laser.user_data .. (hit.began and "!" or "")
    near(hit.point, self.position - { 5, 0 })
  end
  post(50, { user_data = "a", on_hit = { beam = note } })
  post(100, { group = "wall" })
  post(150, { user_data = "b", on_hit = { beam = note } })
  local laser = hz.laser {
    group = "beam", width = 4, length = 500, stopped_by = "wall", delay = 2, lifetime = 3,
    user_data = "x",
  }
  near(laser:path()[2], { 93, 0 })
  step(10)
  same(heard, "ax! ax ax")
  same(laser.exists, false)
  fails("stale", function() return laser.width end)
end)

test("a laser's own handlers hear of hits, grazes and bullets", function()
  local heard = {}
  post(50, { group = "near" }).position = { 50, 12 }
  post(80, {})
  local swarm = hz.swarm { group = "hail", shape = hz.circle(1) }
  swarm:spawn { position = { 20, 90 }, velocity = { 0, -200 }, user_data = 3 }
  hz.laser {
    width = 4, length = 500, graze_distance = 10, lifetime = 1,
    on_clash = { hail = function(_, bullet) heard[#heard + 1] = bullet.user_data end },
    on_graze = function(_, body) heard[#heard + 1] = body.group[1] end,
    on_hit = function(self) heard[#heard + 1] = self.lifetime end,
  }
  step(3)
  same(heard, "3 near -1")
  same(swarm.count, 0)
end)

test("a curve can be read and changed, and a refused change leaves it be", function()
  local laser = hz.laser { width = 2, points = { { 0, 0 }, { 10, 0 } }, position = { 5, 5 } }
  laser.points = { { 0, 0 }, { 10, 0 }, { 10, 20 } }
  laser.angle = math.pi / 2
  near(laser.points[3], { 10, 20 })
  near(laser:path()[3], { -15, 15 })
  fails("more than one", function() laser.length = 5 end)
  fails("points[2]", function() laser.points = { { 0, 0 }, 7 } end)
  fails("width", function() hz.laser { length = 5 } end)
  same(laser.length, 0)
  same(#laser:path(), 3)
  same(hz.world:cancel(hz.circle(8))[1].laser, laser)
  same(laser.exists, false)
end)

test("a body or a bullet carries a laser", function()
  local ship = hz.body { type = "kinematic", velocity = { 1, 0 } }
  local beam = hz.laser { width = 2, length = 9, body = ship }
  local head = hz.swarm {}:spawn { position = { 9, 9 }, velocity = { 0, 3 }, lifetime = 8 }
  local trail = hz.laser { width = 2, trail = 4, bullet = head }
  step(6)
  same(beam.body, ship)
  same(hz.world.laser_count, 2)
  same(beam.bullet, nil)
  near(beam:path()[2], { 15, 0 })
  near(trail.bullet.position, { 9, 27 })
  near(trail:path()[5], { 9, 15 })
  ship:destroy()
  step(8)
  same(beam.exists or trail.exists, false)
end)
