local function wall(def)
  def.type, def.shape, def.position = "static", hz.box(20, 200), { 50, 0 }
  return hz.body(def)
end

local function ball(def)
  def.shape, def.velocity = hz.circle(10), { 4, 0 }
  return hz.body(def)
end

local function noting(heard, word)
  return function() heard[#heard + 1] = word end
end

test("a handler is all that it takes, and each side sees itself as a", function()
  local seen = {}
  local function note(self, other, contact) seen[self] = { other = other, contact = contact } end
  local a, b = ball { on_contact = note }, wall {}
  b.on_contact = note
  step(12)
  same(seen[a].other, b)
  same(seen[b].other, a)
  same(seen[b].contact.body_a, b)
  same(seen[b].contact.collider_b, a.colliders[1])
  same(seen[a].contact.phase, "begin")
  near(seen[a].contact.normal, { 1, 0 })
  near(seen[b].contact.normal, { -1, 0 })
  near(seen[b].contact.points[1].approach_speed, 4, 0.01)
  near(seen[b].contact.points[1].position, { 40, 0 }, 2.1)
end)

test("a contact begins, stays and ends, also between bodies that pass through", function()
  local heard = {}
  wall { group = "water" }
  local body = ball {
    passes_through = "water", on_contact = noting(heard, "b"),
    on_contact_stay = noting(heard, "s"), on_contact_end = noting(heard, "e"),
  }
  step(25)
  assert(table.concat(heard):find("^bsssssssss?s?e$"), table.concat(heard))
  near(body.velocity, { 4, 0 })
end)

test("a table of handlers picks by the other side's group", function()
  local heard = {}
  wall { group = { "stone", "hot" } }
  ball { on_contact = { hot = noting(heard, "hot"), cold = noting(heard, "cold") } }
  step(12)
  same(heard, "hot")
end)

test("a handler can be taken away", function()
  local heard = {}
  wall {}
  local body = ball { on_contact = noting(heard, "x") }
  body.on_contact = nil
  step(12)
  same(#heard, 0)
  same(#body:contacts(), 0)
end)

test("logged contacts carry the weight of a resting body", function()
  hz.world.gravity = { 0.5, 0 }
  local floor, body = wall {}, ball { logs = "all", mass = 2 }
  step(60)
  same(body.logs, "all")
  same(#hz.world:contacts(), 1)
  local contact = floor:contacts()[1]
  same(contact.body_b, body)
  same(contact.phase, "stay")
  near(contact.points[1].impulse, 2 * 0.5, 0.01)
end)

test("a body destroyed in a handler can still be read by the other side", function()
  local positions, ended = {}, nil
  local function explode(self, other)
    self:destroy()
    positions[#positions + 1] = other.position + self.position
  end
  local a, b = ball { on_contact = explode }, wall { on_contact = explode }
  step(12)
  same(#positions, 2)
  same(a.exists or b.exists, false)
  same(hz.world.body_count, 0)

  local coin = wall { user_data = "coin" }
  ball {
    on_contact = function(_, other) other:destroy() end,
    on_contact_end = function(_, other) ended = other end,
  }
  step(12)
  same(ended, coin)
  same(ended.user_data, "coin")
end)

test("there are 64 groups", function()
  local body = wall {}
  fails("at most 64", function()
    for i = 1, 64 do body.group = "group " .. i end
  end)
  local last, heard = body.group[1], {}
  ball { on_contact = { [last] = noting(heard, "last") } }
  step(12)
  same(heard, "last")
end)
