-- What the scenes are made of. The screen is 1280 by 720.
local parts = { size = { 1280, 720 } }

---@param frames integer|string
---@return hz.Sprite
function parts.sprite(frames)
  return hz.sprite { sheet = "ships.png", cell = { 32, 32 }, frames = frames }
end

---@return hz.Vec2
function parts.anywhere()
  return hz.vec2(math.random() * parts.size[1], math.random() * parts.size[2])
end

---@param count integer
---@param def hz.SwarmDef
function parts.bullets(count, def)
  def.capacity, def.edge = count, "wrap"
  local swarm = hz.swarm(def)
  for _ = 1, count do
    swarm:spawn { position = parts.anywhere(), velocity = hz.from_angle(math.random() * 7, 2) }
  end
end

return parts
