---@meta
-- Swarms and bullets.

---@alias hz.Edge "vanish"|"wrap"|"bounce"
---@alias hz.Response "vanish"|"pierce"|"ricochet"|"overlap"

---A function for every group, or a table of functions by the body's group.
---@alias hz.SwarmHitHandlers hz.SwarmHitHandler|table<string, hz.SwarmHitHandler>
---@alias hz.SwarmHitHandler fun(bullet: hz.Bullet, body: hz.Body, hit: hz.Hit)

---A function for every group, or a table of functions by the other's group.
---@alias hz.ClashHandlers hz.ClashHandler|table<string, hz.ClashHandler>
---@alias hz.ClashHandler fun(bullet: hz.Bullet, other: hz.Bullet|hz.Laser, clash: hz.Clash)

---@class (exact) hz.SwarmDef
---@field capacity? integer Default 10,000.
---@field shape? hz.Shape A circle or a box. With none, bullets hit nothing.
---@field faces_velocity? boolean A box's x axis follows the velocity.
---@field arena? hz.Rect|hz.RectDef|false Default {min = {0, 0}, max = the playfield's size}.
---@field edge? hz.Edge What becomes of a bullet whose centre leaves the arena. Default "vanish".
---@field response? hz.Response What becomes of a bullet that hits. Default "vanish".
---@field homing? hz.HomingDef Turns every bullet towards a target.
---@field mass? number Of a bullet. Above 0, a hit pushes the body.
---@field speed_loss? number From 0 to 1: the share of speed that piercing or a ricochet takes.
---@field graze_distance? number Between the surfaces.
---@field group? hz.Groups By which the handlers of others pick it. Default "default".
---@field targets? hz.Groups The only groups it hits. By default, those that handlers ask for.
---@field graze_targets? hz.Groups The same, for grazes.
---@field clash_targets? hz.Groups The same, of other swarms.
---@field color? hz.Color
---@field outline? hz.Color
---@field glow? number Above 0, bullets are light that adds up, with a halo this wide.
---@field on_hit? hz.SwarmHitHandlers When a bullet hits a collider.
---@field on_graze? hz.SwarmHitHandlers When it first comes within graze_distance of one.
---@field on_clash? hz.ClashHandlers When it meets a bullet of another swarm.
---@field user_data? any

---@class hz.Swarm
---@field capacity integer
---@field shape? hz.Shape
---@field faces_velocity boolean
---@field arena hz.Rect|hz.RectDef|false
---@field edge hz.Edge
---@field response hz.Response
---@field homing? hz.Homing|hz.HomingDef
---@field mass number
---@field speed_loss number
---@field graze_distance number
---@field group hz.Groups
---@field targets? hz.Groups
---@field graze_targets? hz.Groups
---@field clash_targets? hz.Groups
---@field color hz.Color
---@field outline hz.Color
---@field glow number
---@field on_hit? hz.SwarmHitHandlers
---@field on_graze? hz.SwarmHitHandlers
---@field on_clash? hz.ClashHandlers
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
---@field cursors? hz.CursorDef|hz.CursorDef[] Patterns to play, along the way that it is fired.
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

---Makes an object for each bullet that it lists, so give a large swarm an area.
---@param area? hz.Rect|hz.RectDef Only those whose centres are in it, or on its edge.
---@return hz.Bullet[]
function Swarm:bullets(area) end

---Removes the bullets that overlap a shape.
---@param shape hz.Shape In the world.
---@return hz.Remnant[]
function Swarm:cancel(shape) end

function Swarm:clear() end

function Swarm:destroy() end

---It can be used until the world next steps or its swarm is cleared, unless it is followed.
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

---Makes this object last as long as its bullet.
---@return hz.Bullet self
function Bullet:follow() end

---@class hz.Hit
---@field body hz.Body
---@field collider hz.Collider
---@field position hz.Vec2 The bullet's, at that moment.
---@field velocity hz.Vec2 The bullet's, as it arrived.
---@field point hz.Vec2 On the collider's surface.
---@field normal hz.Vec2 Unit, out of the collider.
---@field impulse hz.Vec2 Given to the body.
---@field fraction number Of the frame.

---@class hz.Clash
---@field point hz.Vec2
---@field fraction number Of the frame.
