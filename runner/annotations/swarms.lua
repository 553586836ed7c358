---@meta
-- Swarms and bullets.

---@alias hz.Edge "vanish"|"wrap"|"bounce"

---A function for every group, or a table of functions by the body's group.
---@alias hz.SwarmHitHandlers hz.SwarmHitHandler|table<string, hz.SwarmHitHandler>
---@alias hz.SwarmHitHandler fun(bullet: hz.Bullet, body: hz.Body, hit: hz.Hit)

---@class (exact) hz.SwarmDef
---@field capacity? integer Default 10,000.
---@field shape? hz.Shape A circle or a box. With none, bullets hit nothing.
---@field faces_velocity? boolean A box's x axis follows the velocity.
---@field arena? hz.Rect|hz.RectDef|false Default {min = {0, 0}, max = the game's size}.
---@field edge? hz.Edge What becomes of a bullet whose centre leaves the arena. Default "vanish".
---@field group? hz.Groups By which the on_hit of a body picks it. Default "default".
---@field targets? hz.Groups The only groups it hits. By default, those that handlers ask for.
---@field color? hz.Color
---@field outline? hz.Color
---@field glow? number Above 0, bullets are light that adds up, with a halo this wide.
---@field on_hit? hz.SwarmHitHandlers In each frame in which a bullet overlaps a collider.
---@field user_data? any

---@class hz.Swarm
---@field capacity integer
---@field shape? hz.Shape
---@field faces_velocity boolean
---@field arena hz.Rect|hz.RectDef|false
---@field edge hz.Edge
---@field group hz.Groups
---@field targets? hz.Groups
---@field color hz.Color
---@field outline hz.Color
---@field glow number
---@field on_hit? hz.SwarmHitHandlers
---@field user_data any
---@field count integer Of its bullets. Read-only, as are the rest.
---@field spawned integer So far.
---@field refused integer So far, because it was full.
---@field exists boolean
local Swarm = {}

---@param def hz.SwarmDef
---@return hz.Swarm
function hz.swarm(def) end

---@class (exact) hz.BulletDef
---@field position? hz.Vector
---@field velocity? hz.Vector
---@field acceleration? hz.Vector
---@field lifetime? integer Frames in which it moves and can hit. Default 0, for no end.
---@field user_data? integer 32 bits.

---@param def hz.BulletDef
---@return hz.Bullet? bullet Nil if the swarm is full.
function Swarm:spawn(def) end

---@class (exact) hz.RingDef: hz.BulletDef
---@field count integer
---@field radius? number How far along its way each bullet starts.

---Turns the velocity through a whole circle, in even steps.
---@param def hz.RingDef
---@return integer taken
function Swarm:ring(def) end

---@class (exact) hz.FanDef: hz.RingDef
---@field spread number The angle from the first bullet to the last.

---Turns the velocity evenly to both sides.
---@param def hz.FanDef
---@return integer taken
function Swarm:fan(def) end

---@class (exact) hz.SprayDef: hz.RingDef
---@field spread? number The whole angle. Default a full circle.
---@field speed_spread? number 0.2 gives speeds from 0.9 to 1.1 times the given one.

---Turns and scales the velocity at random.
---@param def hz.SprayDef
---@return integer taken
function Swarm:spray(def) end

---@class (exact) hz.BulletLineDef: hz.BulletDef
---@field count integer
---@field to_position? hz.Vector Of the last bullet. Default position.
---@field to_velocity? hz.Vector Of the last bullet. Default velocity.

---Spaces positions and velocities evenly from the first bullet's to the last's.
---@param def hz.BulletLineDef
---@return integer taken
function Swarm:line(def) end

---Makes an object for each bullet, so keep it for small swarms.
---@return hz.Bullet[]
function Swarm:bullets() end

function Swarm:clear() end

function Swarm:destroy() end

---It can be used until the world next steps or its swarm is cleared.
---@class hz.Bullet
---@field position hz.Vec2
---@field velocity hz.Vec2
---@field acceleration hz.Vec2
---@field lifetime integer
---@field user_data integer
---@field swarm hz.Swarm Read-only, as is exists.
---@field exists boolean
local Bullet = {}

function Bullet:destroy() end

---@class hz.Hit
---@field body hz.Body
---@field collider hz.Collider
---@field position hz.Vec2 The bullet's.
---@field velocity hz.Vec2 The bullet's.
