-- The paper plane. Only its heart, three pixels in radius, can be hit.
local autopilot = require "autopilot"
local bullets = require "bullets"
local effects = require "effects"
local field = require "field"
local score = require "score"
local sounds = require "sounds"
local sprites = require "sprites"
local weapons = require "weapons"
local wreckage = require "wreckage"

---What the pilot wants in this frame.
---@class Controls
---@field move hz.Vec2 Of length 1 at most.
---@field fire boolean
---@field focus boolean
---@field bomb boolean

---@return Controls
local function read_keys()
  local move = hz.vec2(hz.axis("left", "right"), hz.axis("up", "down"))
  return {
    move = move:length() > 1 and move:normalize() or move,
    fire = hz.held "fire", focus = hz.held "focus", bomb = hz.pressed "bomb",
  }
end

---@param self hz.Body
---@param controls Controls
local function fly(self, controls)
  local goal = self.position + controls.move * (controls.focus and self.slow_speed or self.speed)
  local x = math.max(16, math.min(goal.x, field.width - 16))
  local y = math.max(14, math.min(goal.y, field.deck - 12))
  self.velocity = hz.vec2(x, y) - self.position

  local looks, climb = sprites.plane, -controls.move.y
  self.sprite = climb > 0.3 and looks.climbing or climb < -0.3 and looks.diving or looks.level
end

---@param self hz.Body
local function on_frame(self)
  local controls = hz.state.is_demo and autopilot.steer(self) or read_keys()
  fly(self, controls)
  weapons.switch_ray(self, controls.fire and controls.focus)
  if controls.fire then weapons.fire(self, controls.focus) end
  if controls.bomb and hz.state.bombs > 0 then
    hz.state.bombs, self.shield = hz.state.bombs - 1, math.max(self.shield, 120)
    weapons.bomb(self.position)
  end
  self.shield = math.max(self.shield - 1, 0)
  self.alpha = self.shield % 8 < 4 and 1 or 0.4
end

---@param self hz.Body
local function crash(self)
  if self.shield == 0 then self:damage() end
end

---@param self hz.Body|hz.Bullet
local function graze(self)
  score.graze()
  effects.glint(self.position)
  sounds.graze:play()
end

---@param self hz.Body
local function on_death(self)
  local state, plane = hz.state, assert(self.kind)
  sounds.crash:play()
  effects.explosion(self.position, 40)
  wreckage.scatter(self.position, 16, 8, { "#ffffff", "#90d0ff" })
  state.lives, state.bombs = state.lives - 1, math.max(state.bombs, score.at_start.bombs)
  hz.run(function()
    hz.wait(60)
    if state.lives == 0 then return hz.stage:go "dead" end
    hz.world:cancel(hz.circle(2 * field.width), { "bullet", "beam" })
    plane:spawn { shield = 150 }
  end)
end

local heart = hz.kind { sprite = sprites.heart, layer = field.layers.heart }

return hz.kind {
  group = "player", shape = hz.circle(3), position = { 110, 250 }, edge = "none",
  sprite = sprites.plane.level, layer = field.layers.player, parts = { heart },
  parameters = {
    speed = 4.4, slow_speed = 2,
    shield = 0, -- frames for which nothing hurts it
    ray = false, -- its laser, while that is lit
    plan = false, -- the autopilot's Controls
  },
  on_spawn = bullets.send_stars_to,
  on_frame = on_frame,
  on_death = on_death,
  on_hit = {
    bullet = crash, beam = crash, enemy = crash,
    star = function()
      score.add(20)
      sounds.star:play { pitch = hz.stage.frame % 3 * 5 }
    end,
  },
  on_graze = {
    bullet = graze,
    beam = function(self) -- a laser grazes in every frame
      if self.age % 6 == 0 then graze(self) end
    end,
  },
}
