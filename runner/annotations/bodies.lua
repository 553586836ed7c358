---@meta
-- Bodies, colliders and contacts.

---A name or a list of names. "all" is every group. It reads back as a list.
---@alias hz.Groups string|string[]

---@alias hz.BodyType "dynamic"|"kinematic"|"static"
---@alias hz.Lock "x"|"y"|"rotation"
---@alias hz.Space "world"|"local"

---A function for every group, or a table of functions by the other side's group.
---@alias hz.ContactHandlers hz.ContactHandler|table<string, hz.ContactHandler>
---@alias hz.ContactHandler fun(self: hz.Body, other: hz.Body, contact: hz.Contact)
---@alias hz.BodyHitHandlers hz.BodyHitHandler|table<string, hz.BodyHitHandler>
---@alias hz.BodyHitHandler fun(self: hz.Body, other: hz.Bullet|hz.Laser|hz.Body, hit: any)
---@alias hz.VisitHandlers hz.VisitHandler|table<string, hz.VisitHandler>
---@alias hz.VisitHandler fun(self: hz.Body, other: hz.Body, visit: hz.Visit)

---@class (exact) hz.TraitsDef
---@field density? number Default 1.
---@field friction? number Default 0.6.
---@field restitution? number Default 0.
---@field surface_speed? number A conveyor: the surface runs round from +x towards +y.
---@field rolling_resistance? number The gradient on which a round shape stays put.
---@field group? hz.Groups Default "default".
---@field passes_through? hz.Groups Either side's stops a collision.
---@field logs? hz.Groups Contacts to list in contacts(), beside those that handlers take.
---@field color? hz.Color
---@field outline? hz.Color Default none.

---What a collider has beside its shape. Setting one on a body sets it on all its colliders.
---@class hz.Traits
---@field density number
---@field friction number
---@field restitution number
---@field surface_speed number
---@field rolling_resistance number
---@field group hz.Groups
---@field passes_through hz.Groups
---@field logs hz.Groups
---@field color hz.Color
---@field outline hz.Color

---@class hz.BodyHandlers
---@field on_contact? hz.ContactHandlers When a contact begins.
---@field on_contact_stay? hz.ContactHandlers In each later frame of it.
---@field on_contact_end? hz.ContactHandlers When it ends. The other body may be gone.
---@field on_hit? hz.BodyHitHandlers When a bullet or a laser hits it, or a body meets a kind's.
---@field on_graze? hz.BodyHitHandlers When a bullet grazes it.
---@field on_enter? hz.VisitHandlers When a collider comes into a sensor; both bodies hear of it.
---@field on_leave? hz.VisitHandlers When it leaves. The other body may be gone.
---@field on_leave_border? fun(self: hz.Body, position: hz.Vec2) When its border has removed it.
---@field user_data? any

---@class (exact) hz.BodyDef: hz.TraitsDef, hz.BodyHandlers, hz.LifeDef
---@field type? hz.BodyType Default "dynamic".
---@field shape? hz.Shape Its first collider.
---@field sensor? boolean It stops nothing, and tells what enters and leaves it.
---@field one_way? hz.Vector It is solid only to what comes from this side.
---@field position? hz.Vector
---@field angle? number
---@field velocity? hz.Vector
---@field angular_velocity? number
---@field linear_damping? number The fraction of speed lost in a unit of time, from 0 to 1.
---@field angular_damping? number
---@field gravity_factor? number Default 1.
---@field speed_limit? number 0 for none.
---@field locks? hz.Lock|hz.Lock[]
---@field continuous? boolean However fast, it does not pass through dynamic bodies either.
---@field no_sleep? boolean
---@field disabled_for? number Substeps, or math.huge.
---@field border? hz.Body It passes through this body, and is destroyed once it has left it.
---@field mass? number By default from the colliders, as are center and moment.
---@field center? hz.Vector Of mass, in the body's frame.
---@field moment? number

---@class hz.Body: hz.Traits, hz.BodyHandlers
---@field type hz.BodyType
---@field shape? hz.Shape That of its first collider. Read-only.
---@field sensor boolean Likewise.
---@field one_way hz.Vec2 Likewise.
---@field position hz.Vec2
---@field angle number
---@field velocity hz.Vec2
---@field angular_velocity number
---@field linear_damping number
---@field angular_damping number
---@field gravity_factor number
---@field speed_limit number
---@field locks hz.Lock|hz.Lock[]
---@field continuous boolean
---@field no_sleep boolean
---@field border? hz.Body
---@field mass number
---@field center hz.Vec2
---@field moment number
---@field force hz.Vec2 The sum since the last step. Read-only, as are the rest.
---@field torque number
---@field asleep boolean
---@field disabled_for number Substeps left, or math.huge; 0 if it is enabled.
---@field destination? hz.Destination What is left of a drive.
---@field colliders hz.Collider[] Oldest first.
---@field exists boolean
local Body = {}

---@param def hz.BodyDef
---@return hz.Body
function hz.body(def) end

---Destroys it, with its colliders. After a handler does, it can be read until the frame ends.
function Body:destroy() end

---Acts through the next step.
---@param force hz.Vector
---@param point? hz.Vector In the world. Default the centre of mass.
function Body:apply_force(force, point) end

---Acts at once.
---@param impulse hz.Vector
---@param point? hz.Vector In the world. Default the centre of mass.
function Body:apply_impulse(impulse, point) end

---@param torque number
function Body:apply_torque(torque) end

---Sets its velocity, frame after frame, so that it comes to the pose and stops.
---@param position hz.Vector
---@param angle? number Default its present one.
---@param frames? integer Default 1.
function Body:drive_to(position, angle, frames) end

---@class hz.Destination
---@field position hz.Vec2
---@field angle number
---@field frames integer

function Body:wake() end

---Freezes it. Nothing touches, hits or finds it, and it keeps its velocity for later.
---@param substeps? integer How many it is to miss. Default all.
function Body:disable(substeps) end

function Body:enable() end

---Goes back to the mass, centre and moment of the colliders.
function Body:reset_mass() end

---Traits that are not given are the body's.
---@param def hz.ColliderDef
---@return hz.Collider
function Body:add_collider(def) end

---Those of all its colliders.
---@param space? hz.Space Default "world".
---@return hz.Vec2[]
function Body:vertices(space) end

---@param point hz.Vector In the body's frame.
---@return hz.Vec2
function Body:to_world(point) end

---@param point hz.Vector In the world.
---@return hz.Vec2
function Body:to_local(point) end

---@param fraction number Before the last step at 0, now at 1.
---@return hz.Vec2 position
---@return number angle
function Body:pose_between(fraction) end

---Its logged contacts of the last step, turned so that it is body_a.
---@return hz.Contact[]
function Body:contacts() end

---@class (exact) hz.ColliderDef: hz.TraitsDef
---@field shape hz.Shape In the body's frame.
---@field sensor? boolean It stops nothing, and tells what enters and leaves it.
---@field one_way? hz.Vector It is solid only to what comes from this side.
---@field user_data? any

---@class hz.Collider: hz.Traits
---@field user_data any
---@field shape hz.Shape Read-only, as are the rest.
---@field sensor boolean
---@field one_way hz.Vec2
---@field body hz.Body
---@field exists boolean
local Collider = {}

function Collider:destroy() end

---A polygon's corners, a segment's or capsule's ends, or a circle's centre.
---@param space? hz.Space Default "world".
---@return hz.Vec2[]
function Collider:vertices(space) end

---Columns and rows count from 1. Outside the grid it is 0.
---@param column integer
---@param row integer
---@return integer
function Collider:tile(column, row) end

---@param column integer
---@param row integer
---@param tile hz.Tile
function Collider:set_tile(column, row, tile) end

---The tile that a point in the world is on, or nil if that is outside the grid.
---@param point hz.Vector
---@return integer? column
---@return integer? row
function Collider:locate_tile(point) end

---@class hz.Visit
---@field collider_a hz.Collider That of the handler's own body.
---@field collider_b hz.Collider

---Two colliders that touch, or may in this frame. Only friction and restitution can be changed.
---@class hz.Encounter
---@field body_a hz.Body
---@field body_b hz.Body
---@field collider_a hz.Collider
---@field collider_b hz.Collider
---@field normal hz.Vec2 From a towards b.
---@field point hz.Vec2 The one that strikes hardest, which the speeds are for.
---@field approach_speed number
---@field sliding_speed number
---@field friction number
---@field restitution number

---Returns false to let the two pass. It may read the world, but not change it.
---@alias hz.ContactHook fun(encounter: hz.Encounter): boolean?

---In a handler, body_a is the handler's own body.
---@class hz.Contact
---@field phase "begin"|"stay"|"end"
---@field body_a hz.Body
---@field body_b hz.Body
---@field collider_a hz.Collider
---@field collider_b hz.Collider
---@field normal hz.Vec2 From a towards b.
---@field friction_impulse number
---@field points hz.ContactPoint[] One or two; none at the end.

---@class hz.ContactPoint
---@field position hz.Vec2
---@field depth number
---@field approach_speed number Before the impact; negative when parting.
---@field sliding_speed number Of b over a, along the normal turned by +90 degrees.
---@field impulse number Along the normal, over the whole frame.
