-- What the player fires: darts, homing missiles, the ray and the bomb.
local bullets = require "bullets"
local effects = require "effects"
local field = require "field"
local sounds = require "sounds"
local sprites = require "sprites"
local wreckage = require "wreckage"

local NOSE = hz.vec2(26, 0)

local weapons = {}

local dart = hz.kind {
  type = "bullet", group = "shot", shape = hz.circle(5), mass = 45, targets = { "enemy", "wreck" },
  sprite = sprites.dart, faces_velocity = true, additive = true, alpha = 0.6,
  layer = field.layers.shots,
}

local missile = hz.kind {
  group = "missile", shape = hz.circle(7), lifetime = 120,
  sprite = sprites.missile, layer = field.layers.shots,
  on_spawn = function(self) -- its wake is a laser that nothing listens to
    hz.laser {
      body = self, trail = 16, width = 1.5, color = "#40b0ff", glow = 4, alpha = 0.6,
      layer = field.layers.wreckage,
    }
  end,
  on_frame = function(self)
    local prey = hz.world:nearest(self.position, 500, "enemy")
    if prey and prey.point.x > 0 and prey.point.x < field.width then
      local agility = 0.02 + self.age / 300
      self.angle = hz.turn_towards(self.position, self.angle, prey.body.position, agility)
    end
    self.velocity = hz.from_angle(self.angle, math.min(4 + self.age / 5, 10))
  end,
}

---Call it in each frame in which the trigger is held.
---@param plane hz.Body
---@param is_focused boolean The ray then takes the place of the darts.
function weapons.fire(plane, is_focused)
  if plane.age % 5 == 0 then
    if is_focused then
      sounds.ray:play()
    else
      dart:fan { count = 3, spread = 0.16, position = plane.position + NOSE, velocity = { 14, 0 } }
      sounds.shot:play()
    end
  end
  if plane.age % 26 == 0 then
    missile:spawn(plane.position, { angle = -1 })
    missile:spawn(plane.position, { angle = 1 })
  end
end

---Lights the plane's ray, or puts it out.
---@param plane hz.Body
---@param is_on boolean
function weapons.switch_ray(plane, is_on)
  if is_on and not plane.ray then
    plane.ray = hz.laser {
      group = "ray", body = plane, position = NOSE, width = 5, length = 1,
      stopped_by = { "enemy", "wreck" }, color = "#38b8ff", glow = 9, layer = field.layers.shots,
    }
  elseif plane.ray and not is_on then
    plane.ray:destroy()
    plane.ray = false
  end
  if plane.ray then -- it shoots out, as far as the edge of the screen
    local room = field.width - plane.position.x - NOSE.x
    plane.ray.length = math.max(1, math.min(plane.ray.length + 60, room))
  end
end

---A wave that sweeps the screen clean, and throws the wreckage at whatever is left.
---@param center hz.Vec2
function weapons.bomb(center)
  sounds.bomb:play()
  effects.shake(9)
  effects.ring(center, 520, "#90e0ff", 36)
  wreckage.toss(center.x)
  for _, found in ipairs(hz.world:overlap(hz.circle(700):at(center), "enemy")) do
    if found.body.exists then found.body:hurt(20, found.body.position) end
  end
  hz.run(function()
    for radius = 60, 900, 20 do
      bullets.cancel(center, radius)
      hz.wait()
    end
  end)
end

return weapons
