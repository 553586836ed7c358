---@meta
-- Turning towards a target, and aiming ahead of it. Angles are radians.

---Which way to turn: 1 for the way of positive angles, -1 for the other. It is 0 for a target in
---the dead zone or at the same place, and 1 for one exactly behind.
---@param position hz.Vector
---@param heading number
---@param target hz.Vector
---@param dead_zone? number To either side of the heading. Default 0.
---@return -1|0|1
function hz.turn_side(position, heading, target, dead_zone) end

---The heading after turning the shorter way towards a point, and never past it.
---@param position hz.Vector
---@param heading number It keeps its whole turns.
---@param target hz.Vector
---@param max_turn number
---@return number
function hz.turn_towards(position, heading, target, max_turn) end

---The heading after turning the shorter way towards an angle, and never past it.
---@param heading number It keeps its whole turns.
---@param angle number
---@param max_turn number
---@return number
function hz.turn_to_angle(heading, angle, max_turn) end

---A shot at a moving target. Where none can hit, it is one straight at where the target is now.
---@class hz.Aim
---@field can_hit boolean
---@field angle number
---@field velocity hz.Vec2
---@field point hz.Vec2 Where the shot meets the target.
---@field time number Until then.

---The earliest hit by a shot of a given speed on a target that keeps its velocity.
---@param position hz.Vector
---@param speed number
---@param target hz.Vector
---@param target_velocity hz.Vector
---@return hz.Aim
function hz.aim_ahead(position, speed, target, target_velocity) end
