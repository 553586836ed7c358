-- The rigid bodies: scraps of what was shot down, and the cartons that stand on the bridge. They
-- pile up, and both sides' bullets push them. One that the player knocks is a weapon for a while.
local effects = require "effects"
local field = require "field"
local sprites = require "sprites"

local MOST_SCRAPS = 320
local FRAMES_ABLAZE = 45

local wreckage = {}

---@param piece hz.Body
function wreckage.ignite(piece)
  if piece.is_ablaze then return end
  piece:run(function()
    piece.is_ablaze, piece.trail, piece.outline = true, 6, "#c8f4ff"
    hz.wait(FRAMES_ABLAZE)
    piece.is_ablaze, piece.trail, piece.outline = false, 0, piece.cold_outline
  end)
end

---Fills in what all wreckage has in common.
---@param def hz.ObjectKindDef
---@return hz.Kind
local function wreck(def)
  def.type, def.group, def.edge, def.layer = "dynamic", "wreck", "vanish", field.layers.wreckage
  def.speed_limit, def.linear_damping, def.angular_damping = 12, 0.008, 0.01
  def.trail_step = 3
  def.parameters = { is_ablaze = false, cold_outline = def.outline or "#0000" }
  def.on_hit = {
    shot = wreckage.ignite, -- the shot's mass has pushed it already
    ray = function(self, _, hit)
      self:apply_impulse(hz.vec2(4, -1.2) * self.mass, hit.point)
      effects.glint(hit.point)
      wreckage.ignite(self)
    end,
  }
  return hz.kind(def)
end

local CARTON = hz.box(26, 26)
wreckage.red_carton = wreck { shape = CARTON, density = 0.5, sprite = sprites.red_carton }
wreckage.white_carton = wreck { shape = CARTON, density = 0.5, sprite = sprites.white_carton }
wreckage.ball = wreck {
  shape = hz.circle(13), density = 0.4, restitution = 0.7, sprite = sprites.ball,
}
wreckage.coil = wreck { shape = hz.ngon(6, 26), density = 0.4, sprite = sprites.dragon.coil }

local scrap = wreck {
  sprite = sprites.scrap, outline = field.colors.ink, restitution = 0.3, friction = 0.3,
}
local SCRAP_SHAPES = {
  hz.ngon(3, 11), hz.ngon(3, 14, 9), hz.ngon(3, 15, 12), hz.ngon(4, 14, 7), hz.ngon(4, 10),
  hz.polygon { { -7, -7 }, { 14, -7 }, { -7, 11 } },
}

---@param position hz.Vec2
---@param radius number Of what breaks.
---@param count integer
---@param colors hz.Color[]
function wreckage.scatter(position, radius, count, colors)
  for i = 1, count do
    if scrap.count >= MOST_SCRAPS then scrap.first:destroy() end
    local outwards = hz.from_angle(2.4 * i, math.sqrt(i / count)) -- as a sunflower sets its seeds
    scrap:spawn(position + outwards * radius, {
      shape = SCRAP_SHAPES[math.random(#SCRAP_SHAPES)], tint = colors[i % #colors + 1],
      velocity = outwards * (1.2 + radius / 20) + { -1, -1.5 },
      angle = i, angular_velocity = math.random() * 0.4 - 0.2,
    })
  end
end

---Throws all of it into the air, ablaze.
---@param x number Of the point under the bridge that it flies from.
function wreckage.toss(x)
  local blast = { center = { x, field.deck + 450 }, radius = 1600, speed = 16, filter = "wreck" }
  for _, struck in ipairs(hz.world:blast(blast)) do wreckage.ignite(struck.body) end
end

return wreckage
