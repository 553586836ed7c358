-- What all enemies have in common: how they are hurt, and how they come apart.
local bullets = require "bullets"
local captions = require "captions"
local effects = require "effects"
local field = require "field"
local player = require "player"
local score = require "score"
local sounds = require "sounds"
local wreckage = require "wreckage"

---@class EnemyDef: hz.ObjectKindDef
---@field parameters EnemyParameters
---@field script? hz.Script

---@class EnemyParameters
---@field radius number Of its shape. The larger it is, the more scraps it leaves.
---@field points integer
---@field colors hz.Color[] Of its scraps.
---@field hurt? fun(self: hz.Body, amount: number, point: hz.Vec2)
---@field next_flinch? integer The age at which it may flash again.

local enemy = {}

---@param self hz.Body
---@param amount number
---@param point hz.Vec2
function enemy.hurt(self, amount, point)
  if self.age >= self.next_flinch then
    self.next_flinch = self.age + 7
    effects.sparks(point, 5)
    sounds.hit:play()
    self:run(function()
      self.tint = "#ffb8a8"
      hz.wait(2)
      self.tint = "#ffffff"
    end)
  end
  if self.health then self:damage(amount) end
end

---@param self hz.Body
function enemy.come_apart(self)
  effects.explosion(self.position, self.radius)
  wreckage.scatter(self.position, self.radius, self.radius ^ 2 // 45, self.colors)
  captions.popup(self.position, self.points)
  score.add(self.points)
  if self.radius >= 30 then bullets.cancel(self.position, 6 * self.radius) end
end

local ON_HIT = {
  shot = function(self, _, hit) self:hurt(1, hit.point) end,
  ray = function(self, _, hit) self:hurt(0.8, hit.point) end,
  missile = function(self, missile)
    effects.ring(missile.position, 24, "#90e0ff", 10)
    self:hurt(2, missile.position)
    missile:destroy()
  end,

  -- The "hazumi" of the title: wreckage that the player has knocked bounces off an enemy.
  wreck = function(self, piece)
    if not piece.is_ablaze then return end
    piece.is_ablaze, piece.velocity = false, (piece.position - self.position):normalize() * 4
    hz.state.bounces = hz.state.bounces + 1
    score.add(300)
    captions.popup(piece.position - { 24, 0 }, "弾み!")
    sounds.bounce:play()
    self:hurt(5, piece.position)
  end,
}

---Declares a kind of enemy. Its script aims at the player, and fires `into` any of the bullets.
---@param def EnemyDef
---@return hz.Kind
function enemy.kind(def)
  def.group, def.shape = "enemy", hz.circle(def.parameters.radius)
  def.layer = field.layers.enemies
  def.on_hit, def.on_death = ON_HIT, def.on_death or enemy.come_apart
  def.parameters.hurt, def.parameters.next_flinch = def.parameters.hurt or enemy.hurt, 0
  if def.script then
    def.target, def.swarm, def.swarms = player, bullets.kinds.pink_orb, bullets.of(def.script)
  end
  return hz.kind(def)
end

return enemy
