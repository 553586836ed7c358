local function crate(x, y, def)
  def = def or {}
  def.shape, def.position = hz.box(20, 20), { x, y }
  return hz.body(def)
end

test("a ray names the nearest body and collider, or gives nil", function()
  local far, close = crate(100, 0), crate(50, 0)
  local hit = hz.world:ray_cast({ 0, 0 }, { 200, 0 })
  same(hit.body, close)
  same(hit.collider, close.colliders[1])
  near(hit.fraction, 0.2)
  near(hit.point, { 40, 0 })
  near(hit.normal, { -1, 0 })
  same(hit.inside, false)
  same(hz.world:ray_cast({ 0, 0 }, { 30, 0 }), nil)
  same(hz.world:ray_cast({ 50, 0 }, { 200, 0 }).inside, true)
  same(hz.world:ray_cast({ 50, 0 }, { 200, 0 }, { from_outside = true }).body, far)
end)

test("a filter is a group, a list of groups or a table of fields", function()
  local ally = crate(50, 0, { group = "ally" })
  local enemy = crate(100, 0, { group = "enemy", type = "kinematic" })
  local wall = crate(150, 0, { group = { "wall", "enemy" }, type = "static" })
  local function first(filter) return hz.world:ray_cast({ 0, 0 }, { 200, 0 }, filter).body end
  same(first {}, ally)
  same(first "enemy", enemy)
  same(first { "wall", "enemy" }, enemy)
  same(first { group = "wall" }, wall)
  same(first { passes_through = "ally" }, enemy)
  same(first { type = "static" }, wall)
  same(first { type = { "static", "kinematic" }, ignore = enemy }, wall)
  same(#hz.world:bodies("enemy"), 2)
  same(hz.world:bodies({ "ally", "nobody" })[1], ally)
  same(#hz.world:bodies({}), 0)
end)

test("long lists come whole and in order", function()
  for i = 100, 1, -1 do crate(30 * i, 0, { user_data = i }) end
  local hits = hz.world:ray_cast_all({ 0, 0 }, { 4000, 0 })
  same(#hits, 100)
  for i, hit in ipairs(hits) do same(hit.body.user_data, i) end
  same(#hz.world:shape_cast_all(hz.circle(5):at { 0, 12 }, { 4000, 0 }), 100)
  same(#hz.world:overlap(hz.circle(1500)), 50)
end)

test("places are tested straight after a body is moved", function()
  local body = crate(0, 0)
  body.position = { 100, 0 }
  same(hz.world:overlap_point({ 105, 5 })[1].body, body)
  same(#hz.world:overlap_point { 0, 0 }, 0)
  same(hz.world:overlap(hz.circle(91))[1].collider, body.colliders[1])
  same(hz.world:is_free(hz.circle(90)), true)
  same(hz.world:is_free(hz.circle(91)), false)
  near(hz.world:shape_cast(hz.circle(10), { 100, 0 }).fraction, 0.8)
  near(hz.world:nearest({ 0, 0 }, 180).fraction, 0.5)
  same(hz.world:nearest({ 0, 0 }, 80), nil)
end)

test("a blast pushes once, lists what it strikes, and spares what is sheltered", function()
  local open, hidden = crate(60, 0), crate(-60, 0)
  hz.body { type = "static", shape = hz.box(2, 100), position = { -20, 0 } }
  local struck = hz.world:blast {
    center = { 0, 0 }, radius = 100, speed = 8, impulse = 800,
    filter = { type = "dynamic" }, walls = { type = "static" },
  }
  same(#struck, 1)
  same(struck[1].body, open)
  near(struck[1].strength, 0.5)
  near(struck[1].point, { 50, 0 })
  near(struck[1].direction, { 1, 0 })
  near(open.velocity, { 5, 0 })
  near(hidden.velocity, { 0, 0 })
  same(#hz.world:blast { center = { 0, 0 }, radius = 100 }, 3)
end)

test("a body that a handler has destroyed is not listed", function()
  local count
  crate(0, 0, { on_contact = function(self)
    self:destroy()
    count = #hz.world:overlap(hz.circle(100))
  end })
  crate(15, 0)
  step(2)
  same(count, 1)
end)

test("bad queries say what is wrong", function()
  local world, zero = hz.world, { 0, 0 }
  fails("with a colon", function() world.ray_cast(zero, zero) end)
  fails("translation", function() world:ray_cast(zero) end)
  fails("did you mean 'group'", function() world:overlap_point(zero, { groups = "a" }) end)
  fails("group is an empty list", function() world:overlap_point(zero, { group = {} }) end)
  fails("filter must be a group", function() world:overlap_point(zero, 5) end)
  fails("\"kinematic\"", function() world:overlap_point(zero, { type = "fixed" }) end)
  fails("ignore must be a Body", function() world:overlap_point(zero, { ignore = 1 }) end)
  fails("shape is hollow", function() world:is_free(hz.hollow(hz.circle(1))) end)
  fails("radius", function() world:blast { center = zero } end)
  fails("inner_radius is 9", function()
    world:blast { center = zero, radius = 1, inner_radius = 9 }
  end)
end)

test("every method of the world wants a colon", function()
  for name in ("bodies moved_bodies contacts signals joints hash cancel blast"):gmatch "%S+" do
    fails("World", function() hz.world[name]() end)
  end
end)
