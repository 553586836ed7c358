---@meta
-- The mover for the characters of platform games.

---@class (exact) hz.CharacterDef
---@field body hz.Body Kinematic. It gives the character its shape and its groups.
---@field up? hz.Vector Default against gravity.
---@field max_slope? number Any steeper is a wall. Default 50 degrees, in radians.
---@field step_height? number It walks up steps this high. Default 0.
---@field snap_distance? number It keeps to the ground down steps this high. Default step_height.
---@field mass? number Against dynamic bodies. Default by its colliders' densities.
---@field velocity? hz.Vector
---@field user_data? any

---@class hz.Character
---@field up hz.Vec2 Zero for the default.
---@field max_slope? number Nil for the default, as are snap_distance and mass.
---@field step_height number
---@field snap_distance? number
---@field mass? number
---@field velocity hz.Vec2 On the ground it is level and relative to it; any upward part is a jump.
---@field drop boolean Fall through the one-way platform underfoot. A move clears it.
---@field user_data any
---@field body hz.Body Read-only, as are the rest.
---@field ground? hz.Surface
---@field wall? hz.Surface
---@field ceiling? hz.Surface
---@field crushed boolean It is inside something, with nowhere to go.
local Character = {}

---@param def hz.CharacterDef
---@return hz.Character
function hz.character(def) end

---Adds gravity, and moves the body by one frame's worth. Call it once a frame.
function Character:move() end

---@class hz.Surface
---@field body hz.Body
---@field collider hz.Collider
---@field point hz.Vec2
---@field normal hz.Vec2 Towards the character.
---@field velocity hz.Vec2 At that point, a conveyor's included.
