-- Sparks, flashes and fireworks. None of it touches play.
local field = require "field"
local sounds = require "sounds"
local sprites = require "sprites"

local effects = {}

---@param tint hz.Color
---@param layer integer
---@return hz.Kind
local function spark_kind(tint, layer)
  return hz.kind {
    type = "bullet", sprite = sprites.spark, tint = tint, additive = true, layer = layer,
    alpha = 0.7, trail = 4, trail_step = 1, acceleration = { 0, 0.02 },
  }
end

local warm_spark = spark_kind("#ffc070", field.layers.effects)
local cool_spark = spark_kind("#90e0ff", field.layers.effects)
local embers = {}
for i, tint in ipairs { "#ff7090", "#ffc050", "#60d0ff", "#90ffb0", "#d090ff" } do
  embers[i] = spark_kind(tint, field.layers.fireworks)
end

-- Light that swells to its `size` as it fades.
local flare = hz.kind {
  sprite = sprites.glow, additive = true, layer = field.layers.effects, scale = 0,
  parameters = { size = 1 },
  on_frame = function(self)
    local left = self.lifetime / (self.lifetime + self.age)
    self.scale, self.alpha = self.size * (1 - 0.8 * left * left), left
  end,
}

---Where a sound that is made there lies between the speakers.
---@param position hz.Vec2
---@return number
local function pan_of(position)
  return math.max(-0.7, math.min(position.x / field.width - 0.5, 0.7))
end

---@param position hz.Vec2
---@param count integer
function effects.sparks(position, count)
  warm_spark:spray {
    count = count, position = position, velocity = { 3, 0 }, spread = 2 * math.pi,
    speed_spread = 1.4, lifetime = 8 + count // 3,
  }
end

---@param position hz.Vec2
function effects.glint(position)
  cool_spark:spray {
    count = 4, position = position, velocity = { 3, 0 }, spread = 2 * math.pi, lifetime = 10,
  }
end

---@param position hz.Vec2
---@param radius number
---@param tint hz.Color
---@param frames integer
function effects.ring(position, radius, tint, frames)
  local size = radius / (sprites.ring.cell.x / 2)
  flare:spawn(position, { sprite = sprites.ring, size = size, tint = tint, lifetime = frames })
end

---Jolts the view. Backdrops follow by their parallax.
---@param pixels number
function effects.shake(pixels)
  hz.run(function()
    for left = 14, 0, -1 do
      hz.view.offset = hz.from_angle(left * 2.4, pixels * left / 14)
      hz.wait()
    end
  end)
end

---@param position hz.Vec2
---@param radius number Of what bursts.
function effects.explosion(position, radius)
  flare:spawn(position, { size = radius / 20, tint = "#ffa860", lifetime = 16 })
  effects.ring(position, radius * 3, "#ffb070", 20)
  effects.sparks(position, math.floor(radius * 1.2))
  if radius < 30 then
    sounds.pop:play { pan = pan_of(position), pitch = math.random(-2, 3) }
  else
    sounds.blast:play { pan = pan_of(position) }
    effects.shake(6)
  end
end

---One firework, somewhere behind the mountains.
function effects.firework()
  local position = hz.vec2(math.random(40, field.width - 40), math.random(60, 260))
  local outer, inner = embers[math.random(#embers)], embers[math.random(#embers)]
  for shell = 1, 6 do
    local speed = 1.7 * math.sin(shell / 6 * math.pi / 2) -- a sphere, as it looks from afar
    local ember = shell > 3 and outer or inner
    ember:ring {
      count = 9 * shell, position = position, velocity = hz.from_angle(shell, speed),
      acceleration = { 0, 0.008 }, lifetime = math.random(55, 80),
    }
  end
  flare:spawn(position, {
    size = 1.6, tint = outer.swarm.tint, lifetime = 40, layer = field.layers.fireworks,
  })
  sounds.firework:play { pan = pan_of(position) }
end

return effects
