-- Correct code that a careless reader would take for mistakes.
local Gate = require "parts.gate"
local engine = require "hz"

function hz.twice(number) return 2 * number end

local shared = {}
for _, name in ipairs { "armor", "bounty" } do shared[name .. "_level"] = 1 end

local function wound(thing)
  if type(thing) == "table" then thing.helth = 0 else thing.health = 0 end
end

local shot = engine.kind { type = "bullet", parameters = { power = 2 } }
local tank = hz.kind {
  shape = hz.circle(9), parameters = shared,
  parts = { { kind = hz.kind { parameters = { reload = 1 } }, reload = 2 } },
  on_spawn = function(self)
    wound(self)
    wound {}
    self.armor_level = self.bounty_level
    for _, part in ipairs(self.children) do part.reload = 0 end
    self = { positon = 1 }
    assert(self.positon)
  end,
  on_hit = function(_, other) assert(other.kind.power and other.swarm) end,
}

local function rebind(game)
  local actions = {}
  for number = 1, 2 do actions["shoot_" .. number] = "space" end
  game.actions = actions
end

local stages = {}
for number = 1, 2 do
  stages["level_" .. number] = {
    links = { ["to_" .. 3 - number] = "level_" .. 3 - number },
    timeline = { { frame = 1, kind = tank, armor_level = 3, run = function(self) self.z = 0 end } },
    run = function(stage)
      hz.wait(2)
      if number == 1 then stage:go "to_2" end
    end,
  }
end

return hz.game {
  stages = stages, start = "level_1",
  on_start = function(game)
    rebind(game)
    hz.state.anything = hz.held "shoot_1" or hz.twice(0x1p-1 + 1e+2 + .5)
    Gate.new():go("nowhere"):spawn { wings = 2 }
    assert(shot:spawn({ x = 1, y = 2 }, { lifetime = 5, colour = nil }).swarm)
    tank:ring { count = 2, health = 1, bounty_level = 2 }
    assert(not pcall(function() return hz.read "optional.txt" end))
    do
      local hz <const> = { wiat = 'hz.wiat("\\")' .. [[ hz.bdy{} ]] } -- hz.cirle(1)
      for i = #hz.wiat, 1, -1 do
        if i // 2 ~= 0 then goto continue elseif ~i >> 1 == 0 then break else assert(hz); end
        ::continue::
      end
    end
    repeat local hz = { quti = true } until hz.quti
  end,
}
