-- The sky, the land that passes at several depths, and the bridge.
local field = require "field"
local sprites = require "sprites"

local layers = field.layers
local scenery = {}

-- The same grey pictures serve for each time of day, in other tints.
local HOURS = {
  dusk = {
    orb = "#ff8a58", orb_at = { 95, 235 }, stars = 0.5,
    mist = "#ff98a070", mountains = "#e0a8d0", hills = "#70487c",
  },
  night = {
    orb = "#c4c8b8", orb_at = { 290, -10 }, stars = 1,
    mist = "#6890e060", mountains = "#5878b8", hills = "#284070",
  },
  eclipse = {
    orb = "#b82828", orb_at = { 270, 40 }, stars = 0.7,
    mist = "#c0305050", mountains = "#884058", hills = "#481c38",
  },
  dawn = {
    orb = "#fff0c0", orb_at = { 120, 250 }, stars = 0,
    mist = "#ffffff90", mountains = "#ffe8f8", hills = "#9088c0",
  },
}

-- It stands still, and its surface carries what lies on it as fast as its picture scrolls.
local deck = hz.kind {
  type = "static", group = "ground", visible = false, friction = 0.9,
  shape = hz.box(3 * field.width, 200), position = { field.width / 2, field.deck + 100 },
}

local curtain = hz.kind {
  shape = hz.box(field.width, field.height), position = { field.width / 2, field.height / 2 },
  on_screen = true, color = "#08040f", layer = layers.curtain,
}

scenery.gate = hz.kind {
  sprite = sprites.gate, scale = 1.3, offset = { 0, -68 }, tint = "#b088a0", layer = layers.land,
}

-- Its z makes it smaller, and sorts it behind the nearer ones.
local sky_lantern = hz.kind {
  dimensions = 3, sprite = sprites.sky_lantern, layer = layers.fireworks,
}

---@param y? number By default it rises from behind the hills.
function scenery.release_lantern(y)
  local z = math.random(150, 1400)
  local nearness = 500 / (500 + z)
  sky_lantern:spawn(math.random(field.width + 200), y or 430, z, {
    velocity = { -0.4 * nearness, -0.7 * nearness, 0 }, alpha = 0.3 + 0.7 * nearness,
  })
end

---@param hour "dusk"|"night"|"eclipse"|"dawn"
---@param speed number Of the bridge, in pixels a frame.
function scenery.build(hour, speed)
  local look = HOURS[hour]

  ---@param name string
  ---@param position hz.Vector
  ---@param nearness number From 0, at the horizon, to 1, at the bridge.
  ---@param tint? hz.Color
  ---@return hz.Backdrop
  local function strip(name, position, nearness, tint)
    return hz.backdrop {
      sprite = "art/" .. name .. ".png", position = position, repeats = "x", layer = layers.land,
      velocity = { -speed * nearness, 0 }, parallax = nearness, tint = tint,
    }
  end

  hz.backdrop { sprite = sprites.skies[hour], parallax = 0, layer = layers.sky }
  hz.backdrop {
    sprite = "art/stars.png", repeats = "x", alpha = look.stars, parallax = 0, layer = layers.sky,
  }
  hz.backdrop {
    sprite = sprites.moon, position = look.orb_at, tint = look.orb, repeats = "none",
    parallax = 0, layer = layers.sky,
  }
  strip("mountains", { 0, 190 }, 0.05, look.mountains)
  strip("mist", { 0, 150 }, 0.15, look.mist)
  strip("hills", { 0, 290 }, 0.25, look.hills)
  strip("town", { 0, 378 }, 0.5)
  strip("bridge", { 0, field.deck - 40 }, 1)
  deck:spawn { surface_speed = -speed }
  curtain:spawn { lifetime = 20, on_frame = function(self) self.alpha = self.lifetime / 20 end }
end

---Fades to black, and follows a link. Call it from a task.
---@param link string
function scenery.leave(link)
  curtain:spawn { alpha = 0, on_frame = function(self) self.alpha = self.age / 20 end }
  hz.wait(20)
  hz.stage:go(link)
end

return scenery
