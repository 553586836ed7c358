-- The scene `actors` as a game. engines/actors.c is the same one in C.
local actor_count = ...

local LOOPS = {
  "(1,0,30),(0,1,30),(-1,0,30),(0,-1,30)",
  "(2,1,20),(-2,1,20),(0,-2,20)",
  "(0,1,45),(0,-1,45)",
  "(1,1,10),(1,-1,10),(-1,-1,10),(-1,1,10)",
}

local seed = 12345

---@param count integer
---@return integer # From 0 to count - 1.
local function draw(count)
  seed = (seed * 1664525 + 1013904223) & 0xFFFFFFFF
  return (seed >> 8) % count
end

---@param kind hz.Kind
local function enter(kind)
  kind:spawn(50 + draw(1180), 50 + draw(860))
end

---@param kind hz.Kind
---@param count integer
---@param speed number
local function fire(kind, count, speed)
  for _ = 1, count do
    kind:spawn(draw(1280), draw(960), { velocity = { (draw(33) - 16) * speed / 16, speed } })
  end
end

local state, enemies = hz.state, {}
for i, loop in ipairs(LOOPS) do
  enemies[i] = hz.kind {
    group = "enemy", shape = hz.circle(5), health = 10, velocity = loop, ending = "loop",
    on_hit = { shot = function(self) self:damage() end },
    on_death = function(self)
      state.kills = state.kills + 1
      enter(self.kind)
    end,
  }
end

local ship = hz.kind {
  group = "ship", shape = hz.circle(3),
  on_hit = { orb = function() state.wounds = state.wounds + 1 end },
}

---@param group string
---@param limit integer
---@return hz.Kind
local function bullets(group, limit)
  return hz.kind {
    type = "bullet", group = group, limit = limit, shape = hz.circle(2), response = "pierce",
    edge = "wrap", arena = { min = { 0, 0 }, max = { 1280, 960 } },
  }
end

return hz.game {
  size = { 1280, 960 },
  state = { kills = 0, wounds = 0 },
  on_start = function()
    ship:spawn(640, 900)
    for k = 0, actor_count - 1 do enter(enemies[k % #enemies + 1]) end
    local orbs, shots = 20 * actor_count, actor_count // 25
    fire(bullets("orb", orbs), orbs, 2)
    fire(bullets("shot", shots), shots, -8)
  end,
}
