-- What a map can set on the bridge.
local enemies = require "enemies"
local field = require "field"
local scenery = require "scenery"
local wreckage = require "wreckage"

local CELL = 26

local props = { SPEED = 1 }

---@param rows string[] The last one stands on the bridge.
---@return hz.MapDef
function props.map(rows)
  return {
    rows = rows, cell = { CELL, CELL }, velocity = { -props.SPEED, 0 },
    offset = field.deck - CELL * #rows, margin = 60,
    legend = {
      r = wreckage.red_carton, w = wreckage.white_carton, o = wreckage.ball,
      H = enemies.helmet, T = scenery.gate,
    },
  }
end

return props
