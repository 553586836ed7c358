---@meta
-- Lasers and bombs.

---A function for every group, or a table of functions by the body's group.
---@alias hz.LaserHitHandlers hz.LaserHitHandler|table<string, hz.LaserHitHandler>
---@alias hz.LaserHitHandler fun(laser: hz.Laser, body: hz.Body, hit: hz.LaserHit)

---A function for every group, or a table of functions by the swarm's group.
---@alias hz.LaserClashHandlers hz.LaserClashHandler|table<string, hz.LaserClashHandler>
---@alias hz.LaserClashHandler fun(laser: hz.Laser, bullet: hz.Bullet, clash: hz.Clash)

---Give one of length, points and trail.
---@class (exact) hz.LaserDef
---@field width number
---@field length? number Straight, along its x axis.
---@field points? hz.Vector[] A curve, in its own frame.
---@field trail? integer The path that its position took in the last so many frames.
---@field position? hz.Vector In the world, or on what carries it.
---@field angle? number
---@field speed? number Along its x axis.
---@field angular_velocity? number
---@field body? hz.Body It carries the laser, and is never hit by it.
---@field bullet? hz.Bullet It carries the laser.
---@field delay? integer Frames in which it is only a warning.
---@field lifetime? integer Frames after those. Default 0, for no end.
---@field stopped_by? hz.Groups The bodies that cut it short. Not for a trail.
---@field graze_distance? number Between the surfaces.
---@field group? hz.Groups By which handlers and bombs pick it. Default "default".
---@field targets? hz.Groups The only groups it hits. By default, those that handlers ask for.
---@field graze_targets? hz.Groups The same, for grazes.
---@field clash_targets? hz.Groups The same, of swarms whose bullets end when they meet it.
---@field on_hit? hz.LaserHitHandlers In each frame in which it touches a collider.
---@field on_graze? hz.LaserHitHandlers In each frame in which it is only near one.
---@field on_clash? hz.LaserClashHandlers When a bullet meets it.
---@field color? hz.Color
---@field outline? hz.Color
---@field glow? number Above 0, it is light with a white core and a halo this wide.
---@field user_data? any

---@class hz.Laser
---@field width number
---@field length number
---@field points hz.Vector[]
---@field trail integer
---@field position hz.Vec2
---@field angle number
---@field speed number
---@field angular_velocity number
---@field body? hz.Body
---@field bullet? hz.Bullet
---@field delay integer
---@field lifetime integer It is -1 after the last frame, until the next destroys the laser.
---@field stopped_by hz.Groups
---@field graze_distance number
---@field group hz.Groups
---@field targets? hz.Groups
---@field graze_targets? hz.Groups
---@field clash_targets? hz.Groups
---@field on_hit? hz.LaserHitHandlers
---@field on_graze? hz.LaserHitHandlers
---@field on_clash? hz.LaserClashHandlers
---@field color hz.Color
---@field outline hz.Color
---@field glow number
---@field user_data any
---@field exists boolean Read-only.
local Laser = {}

---@param def hz.LaserDef
---@return hz.Laser
function hz.laser(def) end

---Its middle line in the world, from its position on and as far as it gets.
---@return hz.Vec2[]
function Laser:path() end

function Laser:destroy() end

---@class hz.LaserHit
---@field body hz.Body
---@field collider hz.Collider
---@field point hz.Vec2 On the collider, where the laser first meets it.
---@field normal hz.Vec2 Unit, out of the collider.
---@field began boolean The frame before had none of the same pair.

---Where a cancelled bullet was, or one point of a cancelled laser's path.
---@class hz.Remnant
---@field position hz.Vec2
---@field velocity hz.Vec2 A bullet's.
---@field user_data integer A bullet's.
---@field swarm? hz.Swarm
---@field laser? hz.Laser

---@class hz.World
local World = {}

---Ends all the bullets and lasers that overlap a shape.
---@param shape hz.Shape In the world.
---@param groups? hz.Groups Of swarms and lasers. Default all.
---@return hz.Remnant[]
function World:cancel(shape, groups) end
