-- Plays the calls of kinds, parts, tasks and stages at random, right and wrong, from every sort of
-- handler. Beside the engine it keeps plain books of what must be so, and compares them each frame.
local random = math.random
local function pick(list) return list[random(math.max(#list, 1))] end

local open = {} -- the books of each open stage, the one in play last
local of, everyone = {}, {} -- an object's record; recent records, of ended stages too
local tally = { spawned = 0, told = 0, woken = 0, refused = 0, stages = 0, overlays = 0 }
local guards, nesting, is_stepping = 0, 0, false
local home -- the books of the stage whose handler is running
local act, broken

-- A failure is kept, since a pcall may be waiting for it.
local function expect(truth, what)
  broken = broken or not truth and ("frame %d: %s"):format(hz.stage.frame, what)
end

local function count(name) tally[name] = tally[name] + 1 end

local function meddle(books)
  if nesting > 3 then return end
  local outer = home
  home, nesting = books, nesting + 1
  for _ = 1, random(0, 2) do act() end
  home, nesting = outer, nesting - 1
  if guards > 0 and random(12) == 1 then error "on purpose" end
end

local function note_birth(self)
  local record = { object = self, books = home, kind = self.kind, told = 0, deaths = 0 }
  of[self], everyone[tally.spawned % 200 + 1] = record, record
  table.insert(home.records, record)
  count "spawned"
end

local function now_and_then(self)
  expect(self.exists or not self.kind, "on_frame of the dead")
  if random(20) == 1 then meddle(of[self].books) end
end

local function declare(fields)
  fields.on_spawn, fields.on_frame, fields.group = note_birth, now_and_then, "thing"
  fields.on_hit = function(self)
    if random(4) == 1 then meddle(of[self].books) end
  end
  fields.on_death = function(self)
    of[self].deaths = of[self].deaths + 1
  end
  fields.on_destroy = function(self, cause)
    local record = of[self]
    record.told = record.told + 1
    count "told"
    expect(not self.exists and #self.children == 0, "told too soon")
    expect(record.deaths == (cause == "health" and 1 or 0), "on_death does not fit " .. cause)
    meddle(record.books)
  end
  return hz.kind(fields)
end

local shot = hz.kind { type = "bullet", group = "shot", shape = hz.circle(2), velocity = { 6, 1 } }
local dot = declare { shape = hz.circle(9), velocity = "(3,1,9),(-1,4,9)", ending = "loop" }
local deep = declare { dimensions = 6, shape = hz.box(20, 9), velocity = { 1, 0, 2, 0, 0.1, 0.1 } }
local crate = declare { type = "dynamic", shape = hz.box(14, 14), edge = "bounce", limit = 9 }
local gun = declare {
  shape = hz.circle(5), health = 2, angular_velocity = 0.1,
  script = "repeat 3 { wait 4; fire speed 5 }", swarm = shot, target = dot,
}
local boss = declare {
  shape = hz.circle(15), edge = "wrap", velocity = { 5, 0 }, health = 3, lifetime = 60,
  parts = { { kind = gun, position = { 20, 0 } }, { kind = deep, position = { 0, 20 } } },
}
local KINDS = { dot, deep, crate, gun, boss }
local WRONG = { { helth = 1 }, { velocity = "(" }, { lifetime = -1 }, { parent = 3 }, 7, "x" }

local function someone()
  local record = pick(random(5) == 1 and everyone or home.records)
  return record and record.object
end

local function start_task(owner)
  local books, frames = owner and of[owner].books or home, random(6)
  local function task()
    local due = hz.stage.frame + frames
    hz.wait(frames % 2 == 0 and frames or function() return hz.stage.frame >= due end)
    expect(hz.stage.frame == due and books == open[#open], "a task woke at the wrong time")
    expect(not owner or owner.exists, "a task outlived its owner")
    count "woken"
    meddle(books)
  end
  if owner then owner:run(task) else hz.run(task) end
end

-- As the manual has it: overlays wait their turn, and the first other way out is the last.
local function leave(way)
  if way == "close" then hz.stage:close() else hz.stage:go(way) end
  for _, earlier in ipairs(home.exits) do
    if earlier == way or earlier == "close" or earlier == "field" then return end
  end
  table.insert(home.exits, way)
end

local ACTIONS = {
  function() pick(KINDS):spawn(random(200), random(200)) end,
  function() pick(KINDS):spawn(random(200), random(200), { lifetime = random(40) }) end,
  function() pick { dot, deep, gun, crate }:spawn(random(30), 0, { parent = someone() }) end,
  function() pick(KINDS):spawn(9, 9, pick(WRONG)) end,
  function() pick { dot, shot }:ring { count = 2, position = { 99, 99 }, velocity = { 4, 0 } } end,
  function() someone():destroy() end,
  function() someone():damage(random(2)) end,
  function() someone().health = random(0, 2) end,
  function() someone().parent = someone() end,
  function() someone().parent = nil end,
  function() someone().position = { random(-40, 240), random(200) } end,
  function() someone().z = random(-30, 30) end,
  function() someone().edge = pick { "none", "vanish", "stop", "wrap", "bounce" } end,
  function() someone().lifetime = random(0, 9) end,
  function() someone().type = pick { "dynamic", "kinematic" } end,
  function() someone():play { angular_velocity = "(0.1,5)" } end,
  function() shot.swarm.homing = { target = pick(KINDS), turn_rate = 0.1 } end,
  function() start_task(someone()) end,
  function() start_task() end,
  function() hz.stage.arena = { min = { 0, 0 }, max = { random(150, 300), 200 } } end,
  function()
    if random(8) == 1 then leave(pick { "field", "menu", "talk", "close", "close" }) end
  end,
}

local REFUSALS = {
  "on purpose", "index a nil", "unknown field", "velocity", "lifetime", "must be", "it takes",
  "destroyed", "another stage", "is gone", "attached to it", "only an overlay", "at most",
  "contact hook", "no mass", "dimensions",
}

function act()
  local outer_home, outer_nesting = home, nesting
  guards = guards + 1
  local ok, message = pcall(ACTIONS[random(is_stepping and 15 or #ACTIONS)])
  guards, home, nesting = guards - 1, outer_home, outer_nesting
  if ok then return end
  count "refused"
  for _, part in ipairs(REFUSALS) do
    if message:find(part, 1, true) then return end
  end
  expect(false, message)
end

local function check_family(object, children)
  local parent = object.parent
  expect(#object.children == (children[object] or 0), "the wrong number of children")
  for _, child in ipairs(object.children) do
    expect(child.exists and child.parent == object, "a stranger among the children")
  end
  if parent then
    local place, scale = object.track.position, 500 / math.max(500 + parent.z, 500 / 16)
    local arm = hz.vec2(place[1], place[2]):rotate(parent.angle) * scale
    expect(parent.exists, "an orphan")
    expect(parent.parent or (parent.position + arm - object.position):length() < 0.1, "adrift")
  end
end

local function check_books(books)
  local living, children = {}, {}
  for _, record in ipairs(books.records) do
    local object = record.object
    expect(record.told <= (object.exists and 0 or 1), "told too often")
    if object.exists or record.told == 0 then table.insert(living, record) end
    if object.exists and object.parent then
      children[object.parent] = (children[object.parent] or 0) + 1
    end
    expect(object.exists or record.told == 1 or not record.is_overdue, "never told")
    record.is_overdue = not object.exists
  end
  books.records = living
  for _, kind in ipairs(KINDS) do
    local listed, found = kind:objects(), 0
    for _, record in ipairs(living) do
      if record.kind == kind and record.object.exists then
        found = found + 1
        expect(listed[found] == record.object, "objects() is not the living, oldest first")
        check_family(record.object, children)
      end
    end
    expect(kind.count == found and #listed == found and kind.first == listed[1], "miscounted")
  end
  expect(crate.count <= 9, "over its limit")
end

local is_travelling = true -- to the field, which ends every open stage

local function stage_def(is_overlay)
  return {
    overlay = is_overlay, links = { field = "field", menu = "menu", talk = "talk" },
    on_start = function(stage)
      if is_overlay then
        expect(table.remove(open[#open].exits, 1) == stage.name, "an overlay out of turn")
      else
        expect(is_travelling and #open == 0, "a stage that was not asked for")
      end
      count(is_overlay and "overlays" or "stages")
      home, is_travelling = { name = stage.name, records = {}, exits = {} }, false
      table.insert(open, home)
      meddle(home)
    end,
    on_frame = function(stage)
      home = open[#open]
      expect(stage.name == home.name, "the wrong stage")
      expect(stage.frame == 1 or #home.exits == 0, "a way out was not taken")
      check_books(home)
      for _ = 1, 4 do meddle(home) end
      if broken then error(broken) end
    end,
    on_end = function()
      home = open[#open]
      is_travelling = is_travelling or home.exits[1] == "field"
      expect(is_travelling or home.exits[1] == "close", "a stage ended unasked")
      meddle(home)
      table.remove(open)
    end,
  }
end

return hz.game {
  size = { 200, 200 }, gravity = { 0, 0.2 }, start = "field",
  stages = { field = stage_def(false), menu = stage_def(true), talk = stage_def(true) },
  on_frame = function(game)
    if game.frame % 40 == 0 then collectgarbage() end
    for name, number in pairs(tally) do hz.state[name] = number end
  end,
  contact_hook = function()
    is_stepping = true
    if random(20) == 1 then meddle(open[#open]) end
    is_stepping = false
  end,
}
