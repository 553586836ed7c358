-- The boss: a head that carries a line of parts, and fights through the BulletML files beside this.
local bullets = require "bullets"
local effects = require "effects"
local enemy = require "enemy"
local field = require "field"
local player = require "player"
local sprites = require "sprites"
local wreckage = require "wreckage"

local COLORS = { field.colors.jade, field.colors.gold, field.colors.jade, field.colors.red }

-- How far the body bends at each joint, from the neck to the tail.
local BENDS = { 0.3, 0.45, 0.55, 0.55, 0.45, 0.2, -0.2, -0.5, -0.6, -0.6, -0.55, -0.5, -0.4, -0.3 }

local dragon = {}

---@param name string
---@return hz.Script
local function bulletml(name)
  return hz.bulletml(hz.read("dragon/" .. name .. ".xml"))
end

---@class Attack
---@field name string
---@field health number
---@field script hz.Script
---@field lasers? fun(head: hz.Body) A task that runs beside the script.

---@type Attack[]
dragon.attacks = {
  { name = "菊  Chrysanthemum", health = 650, script = bulletml "chrysanthemum" },
  {
    name = "手毬  Bouncing Balls", health = 750, script = bulletml "temari",
    lasers = function(head)
      while true do
        hz.wait(170)
        for i = -2, 2 do bullets.beam(head, math.pi + i * 0.3 + math.random() * 0.1) end
      end
    end,
  },
  {
    name = "花吹雪  Blossom Storm", health = 900, script = bulletml "blossom_storm",
    lasers = function(head)
      while true do
        hz.wait(200)
        for i = -2, 2 do bullets.streamer(head.position, math.pi + i * 0.6, -i * 0.005) end
      end
    end,
  },
}

-- The body is armour: the head feels a third of what hits it.
local coil = enemy.kind {
  sprite = sprites.dragon.coil,
  parameters = {
    radius = 22, points = 1000, colors = COLORS,
    hurt = function(self, amount, point)
      enemy.hurt(self, 0, point)
      dragon.head.first:hurt(amount / 3, point)
    end,
  },
}

---A wave runs down the body, since each joint sways a little later than the one before.
---@param joint integer
---@return hz.Pattern
local function sway(joint)
  local angles = {}
  for i = 1, 8 do angles[i] = BENDS[joint] + 0.13 * math.sin(i * math.pi / 4 - joint * 0.7) end
  return hz.spline { points = angles, closed = true, frames = 170 }
end

dragon.head = enemy.kind {
  sprite = sprites.dragon.head, scale = 1.15, position = { 900, 170 }, edge = "none",
  parameters = {
    radius = 36, points = 50000, colors = COLORS,
    vigor = 0, -- what is left of the health of this attack
    hurt = function(self, amount, point)
      enemy.hurt(self, 0, point)
      self.vigor = math.max(self.vigor - amount, 0)
    end,
  },
  on_spawn = function(self)
    local carrier = self
    for joint = 1, #BENDS do
      carrier = coil:spawn(joint == 1 and 48 or 33, 0, {
        parent = carrier, angle = sway(joint), ending = "loop", z = 1,
        scale = 1.15 - joint * 0.025, sprite = joint == #BENDS and sprites.dragon.tail or nil,
      })
    end
  end,
  run = function(self)
    self:drive_to({ 550, 160 }, 0, 130)
    hz.wait(130)
    self.pattern_origin = self.position
    self:play {
      ending = "loop",
      position = hz.spline {
        points = { { 0, 0 }, { -70, 35 }, { -10, 55 }, { 20, 0 }, { -60, -40 }, { 10, -70 } },
        closed = true, frames = 780,
      },
    }
  end,
}

---Fights until the attack's health or its time is spent. Call it from a task.
---@param head hz.Body
---@param attack Attack
---@param frames integer
---@return boolean is_beaten
function dragon.fight(head, attack, frames)
  head.vigor, head.sprite = attack.health, sprites.dragon.roaring
  local emitter = hz.emitter {
    script = attack.script, body = head, position = { -50, 18 }, target = player, rank = 0.5,
    swarm = bullets.kinds.pink_orb, swarms = bullets.of(attack.script),
  }
  local lasers = attack.lasers and head:run(attack.lasers)
  local deadline = hz.stage.frame + frames
  hz.wait(function() return head.vigor == 0 or hz.stage.frame >= deadline end)

  local is_beaten = head.vigor == 0
  emitter:destroy()
  if lasers then lasers:destroy() end
  head.vigor, head.sprite = 0, sprites.dragon.head
  bullets.cancel(head.position, 2 * field.width)
  return is_beaten
end

---Scales fly from all along its body.
function dragon.shed()
  for _, part in ipairs(coil:objects()) do
    effects.sparks(part.position, 20)
    wreckage.scatter(part.position, 20, 5, COLORS)
  end
end

---It comes apart from the tail up, and each coil falls as a rigid body. Call it from a task.
---@param head hz.Body
function dragon.fall(head)
  local parts = coil:objects()
  for i = #parts, 1, -1 do
    local part = parts[i]
    wreckage.coil:spawn(part.position, { angle = part.angle, velocity = { -3, -3 } })
    part:damage()
    hz.wait(9)
  end
  hz.wait(20)
  effects.ring(head.position, 600, "#ffd8a0", 50)
  wreckage.scatter(head.position, 70, 60, COLORS)
  head:damage()
end

return dragon
