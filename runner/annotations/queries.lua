---@meta
-- Asking the world what is where.

---A group or a list of groups stands for { group = ... }. With none, all but sensors are found.
---@alias hz.Filter hz.FilterDef|hz.Groups

---@class (exact) hz.FilterDef
---@field group? hz.Groups Takes their members. Default all.
---@field passes_through? hz.Groups Leaves out their members.
---@field type? hz.BodyType|hz.BodyType[] Default all.
---@field ignore? hz.Body Such as the one that is looking.
---@field sensors? boolean Takes sensors too.
---@field from_outside? boolean A cast leaves out the colliders that it starts in.

---@class hz.Found
---@field body hz.Body
---@field collider hz.Collider

---@class hz.QueryHit
---@field body hz.Body
---@field collider hz.Collider
---@field point hz.Vec2
---@field normal hz.Vec2 Out of the collider.
---@field fraction number Of the way, from 0 to 1.
---@field inside boolean It started in the collider: fraction and normal are zero.

---@class (exact) hz.BlastDef
---@field center hz.Vector
---@field radius number Where its strength has fallen to 0.
---@field inner_radius? number Where its strength starts to fall from 1.
---@field impulse? number At full strength. A negative one pulls.
---@field speed? number A further push, which gives light and heavy bodies this same speed.
---@field filter? hz.Filter What it strikes.
---@field walls? hz.Filter What gives shelter. Default nothing.

---@class hz.Blasted
---@field body hz.Body
---@field collider hz.Collider
---@field point hz.Vec2
---@field direction hz.Vec2 Away from the centre.
---@field strength number From 0 to 1.

---@class hz.World
local World = {}

---The colliders that hold a point, or have it on their surface.
---@param point hz.Vector
---@param filter? hz.Filter
---@return hz.Found[]
function World:overlap_point(point, filter) end

---@param shape hz.Shape Placed with shape:at(position, angle).
---@param filter? hz.Filter
---@return hz.Found[]
function World:overlap(shape, filter) end

---Is there room for this shape? It may sink as far into things as a resting body does.
---@param shape hz.Shape
---@param filter? hz.Filter
---@return boolean
function World:is_free(shape, filter) end

---The collider nearest to a point. Its fraction is a share of the range.
---@param point hz.Vector
---@param range number
---@param filter? hz.Filter
---@return hz.QueryHit?
function World:nearest(point, range, filter) end

---The first collider on the way from origin to origin + translation.
---@param origin hz.Vector
---@param translation hz.Vector
---@param filter? hz.Filter
---@return hz.QueryHit?
function World:ray_cast(origin, translation, filter) end

---Every collider on the way, nearest first.
---@param origin hz.Vector
---@param translation hz.Vector
---@param filter? hz.Filter
---@return hz.QueryHit[]
function World:ray_cast_all(origin, translation, filter) end

---The first collider in the way of a shape that moves without turning.
---@param shape hz.Shape
---@param translation hz.Vector
---@param filter? hz.Filter
---@return hz.QueryHit?
function World:shape_cast(shape, translation, filter) end

---Every collider on the way, nearest first.
---@param shape hz.Shape
---@param translation hz.Vector
---@param filter? hz.Filter
---@return hz.QueryHit[]
function World:shape_cast_all(shape, translation, filter) end

---Pushes the dynamic bodies in reach at once, and lists every body that it strikes.
---@param def hz.BlastDef
---@return hz.Blasted[]
function World:blast(def) end
