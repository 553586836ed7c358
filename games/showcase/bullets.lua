-- What the enemies fire, and the stars that it turns into when it is cancelled.
local field = require "field"
local sounds = require "sounds"
local sprites = require "sprites"

local COLORS = { "pink", "blue", "gold", "violet", "green" }

-- Wreckage stops an orb, a petal shoves its way through, and a ball bounces off it. Each radius is
-- well inside the picture.
local FORMS = {
  { name = "orb", radius = 3.5, mass = 90 },
  { name = "petal", radius = 2.5, mass = 1500, response = "pierce", speed_loss = 0.03 },
  { name = "ball", radius = 8, mass = 400, response = "ricochet" },
}

local ABOVE_THE_BRIDGE = { min = { -16, -16 }, max = { field.width + 16, field.deck + 4 } }

local bullets = {
  ---By the names that scripts fire into: "pink_orb", "gold_petal" and so on.
  ---@type table<string, hz.Kind>
  kinds = {},
}

local lasers = {} -- those of the enemies, with some that have ended

for row, form in ipairs(FORMS) do
  for column, color in ipairs(COLORS) do
    bullets.kinds[color .. "_" .. form.name] = hz.kind {
      type = "bullet", group = "bullet", limit = 2000, layer = field.layers.bullets,
      sprite = sprites.bullet((row - 1) * #COLORS + column - 1),
      shape = hz.circle(form.radius), faces_velocity = form.name == "petal",
      mass = form.mass, response = form.response, speed_loss = form.speed_loss,
      targets = { "player", "wreck", "ground" }, arena = ABOVE_THE_BRIDGE,
      graze_distance = 20, parameters = { radius = form.radius },
    }
  end
end

---The kinds that a script fires into.
---@param script hz.Script
---@return table<string, hz.Kind>
function bullets.of(script)
  local swarms = {}
  for _, name in ipairs(script.swarm_names) do swarms[name] = bullets.kinds[name] end
  return swarms
end

---A straight laser, which is a harmless hairline at first. Wreckage gives shelter from it.
---@param body hz.Body That carries it.
---@param angle number
---@param turn? number In each frame.
function bullets.beam(body, angle, turn)
  lasers[#lasers + 1] = hz.laser {
    group = "beam", body = body, angle = angle, angular_velocity = turn, length = 900, width = 9,
    delay = 55, lifetime = 50, stopped_by = { "wreck", "ground" }, graze_distance = 20,
    color = "#ff3d8e", glow = 9, layer = field.layers.bullets,
  }
  sounds.warning:play()
end

---A curved laser, which swims across the screen.
---@param position hz.Vec2
---@param angle number
---@param turn number In each frame.
function bullets.streamer(position, angle, turn)
  lasers[#lasers + 1] = hz.laser {
    group = "beam", position = position, angle = angle, angular_velocity = turn, speed = 3.6,
    trail = 42, width = 5, lifetime = 280, graze_distance = 20,
    color = "#30e878", glow = 7, layer = field.layers.bullets,
  }
end

---The beams and streamers that exist.
---@return hz.Laser[]
function bullets.lasers()
  for i = #lasers, 1, -1 do
    if not lasers[i].exists then table.remove(lasers, i) end
  end
  return lasers
end

local star = hz.kind {
  type = "bullet", group = "star", sprite = sprites.star, layer = field.layers.shots,
  shape = hz.circle(24), lifetime = 200,
}

---Turns the enemies' fire within a circle into stars, which fly to the player.
---@param center hz.Vec2
---@param radius number
function bullets.cancel(center, radius)
  for _, remnant in ipairs(hz.world:cancel(hz.circle(radius):at(center), { "bullet", "beam" })) do
    star:spawn(remnant.position, { velocity = hz.from_angle(math.random() * 7, math.random(5, 8)) })
  end
end

---@param collector hz.Body
function bullets.send_stars_to(collector)
  star.swarm.homing = { target = collector, turn_rate = 0.3 }
end

return bullets
