-- Objects that end at awkward moments, in great numbers, or at the edge.
local plain = hz.kind {}

test("a part's failing handler leaves no orphan, and the others still hear", function()
  local log = {}
  local function note(name) return function() log[#log + 1] = name end end
  local rude = hz.kind { on_destroy = function() error "rude" end }
  local calm = hz.kind { on_destroy = note "calm" }
  local boss = hz.kind { parts = { rude, calm }, on_destroy = note "boss" }:spawn()
  fails("rude", function() boss:destroy() end)
  same(calm.count, 0)
  step(3)
  same(log, "calm boss")
end)

test("a part's handler finds the whole family ended, and can still read it", function()
  local seen = {}
  local gun = hz.kind {
    on_death = function(self)
      seen[#seen + 1] = ("%d %g"):format(self.kind.count, self.parent.position.x)
      self.parent:destroy()
    end,
  }
  local hull = hz.body { type = "kinematic", position = { 7, 0 } }
  gun:spawn { parent = hull }
  gun:spawn { parent = hull }
  hull:damage()
  same(seen, "0 7 0 7")
end)

test("a body may destroy itself again as it ends", function()
  local told = 0
  local function again(self)
    told = told + 1
    self:destroy()
  end
  hz.body { type = "static", on_destroy = again }:destroy()
  same(told, 1)
end)

test("a chain of a thousand deaths runs to its end within the frame", function()
  local order = {}
  local barrel = hz.kind {
    parameters = { next = false, number = 0 },
    on_death = function(self)
      order[#order + 1] = self.number + self.position.x
      if self.next then self.next.health = 0 end
    end,
  }
  local first = false
  for number = 1000, 1, -1 do first = barrel:spawn { next = first, number = number } end
  first:damage()
  step()
  same(#order, 1000)
  for i, number in ipairs(order) do same(number, i) end
end)

test("the contact hook ends and attaches nothing", function()
  local ball = hz.kind { type = "dynamic", shape = hz.circle(9), health = 1, parts = { plain } }
  local a, b, asked = ball:spawn(100, 100), ball:spawn(105, 100), false
  local part = a.children[1]
  hz.world.contact_hook = function()
    asked = true
    fails("contact hook", function() a:destroy() end)
    fails("contact hook", function() a:damage() end)
    fails("contact hook", function() a.health = 0 end)
    fails("contact hook", function() part.parent = b end)
  end
  step(2)
  hz.world.contact_hook = nil
  assert(asked and a.exists and a.health == 1 and part.parent == a and #b.children == 1)
end)

test("a track outlives its object, patterns and all", function()
  local track = hz.kind { dimensions = 3 }:spawn { velocity = "(1,2,3,50)" }.track
  for _, body in ipairs(hz.world:bodies()) do body:destroy() end
  step(4)
  collectgarbage()
  for i = 1, 100 do hz.pattern(("(9,9,9,%d)"):format(i)) end
  track:step()
  same(track.position[3], 3)
end)

test("pursuers turn to the oldest that is left, whenever they were made", function()
  local prey = hz.kind {}
  local function hunter() return hz.emitter { script = "wait 99", target = prey } end
  local early = hunter()
  local first = prey:spawn(1, 1)
  local late = hunter()
  local second, third = prey:spawn(2, 2), prey:spawn(3, 3)
  same(early.target, first)
  first:destroy()
  second:destroy()
  same(late.target, third)
  step()
  same(early.target, third)
  early:destroy()
  late:destroy()
end)

-- The frame in which an object that leaves to the right, at 10 a frame, vanishes.
local function vanishing_age(fields)
  fields.velocity = { 10, 0 }
  local leaver = hz.kind(fields):spawn(795, 300)
  while leaver.exists do step() end
  return leaver.age
end

test("an object vanishes only once nothing of it can be seen", function()
  local dot = hz.box(12, 16) -- whose corners reach 10
  same(vanishing_age { shape = dot }, 2)
  same(vanishing_age { parts = { { kind = plain, shape = dot, position = { -100, 0 } } } }, 12)
  same(vanishing_age { shape = dot, z = -400 }, 6)
  same(vanishing_age { shape = dot, on_frame = function(self) self.scale = 3 end }, 4)
  same(vanishing_age { shape = dot, z = -400, margin = 0 }, 1)
end)

test("one that is given a lifetime as it leaves still vanishes", function()
  local leaver = plain:spawn(790, 300, { velocity = { 1, 0 } })
  leaver.position = { 850, 300 }
  leaver.lifetime = 999
  step()
  same(leaver.exists, false)
end)

test("messages say what to do about data of one's own, and about what is gone", function()
  local it = plain:spawn()
  fails("in a kind's parameters", function() it.timer = 3 end)
  fails("in a kind's parameters", function() hz.kind { hp = 3 } end)
  fails("one table of fields", function() plain:spawn(1, 2, { health = 1 }, { health = 2 }) end)
  it:destroy()
  step(2)
  fails("`exists`", function() return it.position end)
end)
