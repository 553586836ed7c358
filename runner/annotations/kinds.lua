---@meta
-- Kinds, and what their objects have beside a body's motion and look.

---@alias hz.KindType "actor"|"dynamic"|"kinematic"|"static"|"bullet"
---@alias hz.EdgeRule "none"|"vanish"|"stop"|"wrap"|"bounce"
---@alias hz.Cause "destroy"|"health"|"lifetime"|"edge"|"parent"

---A kind, or a table with a `kind` and whatever fields spawn takes.
---@alias hz.Placement hz.Kind|{kind: hz.Kind, [string]: any}

---@class (exact) hz.KindDef
---@field type? hz.KindType Default "actor": kinematic, and passing through everything.
---@field dimensions? 2|3|6 Default 2.
---@field limit? integer The most that can exist at once.
---@field parameters? table<string, any> Further fields of its objects, with their first values.
---@field parts? hz.Placement[] Spawned with each object, and attached to it.
---@field on_spawn? fun(self: hz.Body)

---@class (exact) hz.RecipeDef
---@field position? hz.Tuple
---@field path? hz.PatternSource Places, measured from where the object starts.
---@field velocity? hz.Tuple|hz.PatternSource
---@field acceleration? hz.Tuple|hz.PatternSource
---@field angle? number|hz.PatternSource
---@field angular_velocity? number|hz.PatternSource
---@field ending? hz.Ending Of those patterns. Default "stop".
---@field mirror? hz.Axis|hz.Axis[] Flips all its motion.
---@field cursors? hz.CursorDef|hz.CursorDef[] Further patterns, each played in its own way.
---@field run? fun(self: hz.Body) Starts with the object, may wait, and ends with it.
---@field script? hz.Script|string
---@field routine? string
---@field arguments? number[]
---@field swarm? hz.Kind|hz.Swarm That the script fires into.
---@field swarms? table<string, hz.Kind|hz.Swarm> By the names that it fires `into`.
---@field target? hz.Kind|hz.Body|hz.Vector A kind stands for its oldest object.
---@field rank? number
---@field on_signal? hz.ObjectSignalHandler|table<string, hz.ObjectSignalHandler>

---@alias hz.ObjectSignalHandler fun(self: hz.Body, signal: hz.Signal)

---@class hz.ObjectKindDef: hz.KindDef, hz.RecipeDef, hz.BodyDef
---@class hz.BulletKindDef: hz.KindDef, hz.BulletDef, hz.SwarmDef
---@class hz.SpawnDef: hz.RecipeDef, hz.BodyDef

---It also has its parameters, which later spawns start from.
---@class hz.Kind
---@field [string] any
---@field type hz.KindType Read-only, as are the rest.
---@field dimensions integer
---@field limit integer 0 for none.
---@field count integer Of its objects in the stage in play.
---@field first? hz.Body The oldest of them. Nil for bullets.
---@field swarm? hz.Swarm Of a kind of bullets, in the stage in play.
local Kind = {}

---Declares a kind. It needs no world, so do it at the top of the file.
---@param def hz.ObjectKindDef|hz.BulletKindDef
---@return hz.Kind
function hz.kind(def) end

---Makes an object, which is a Bullet if the kind's type is "bullet".
---@param x number
---@param y number
---@param changes? hz.SpawnDef|hz.BulletDef What differs from the kind.
---@return hz.Body object Nil if the kind is at its limit.
---@overload fun(self: hz.Kind, x: number, y: number, z: number, changes?: hz.SpawnDef): hz.Body
---@overload fun(self: hz.Kind, position: hz.Tuple, changes?: hz.SpawnDef|hz.BulletDef): hz.Body
---@overload fun(self: hz.Kind, changes?: hz.SpawnDef|hz.BulletDef): hz.Body
function Kind:spawn(x, y, changes) end

---Its objects in the stage in play, oldest first.
---@return hz.Body[]|hz.Bullet[]
function Kind:objects() end

---@param def hz.RingDef
---@return integer taken
function Kind:ring(def) end

---@param def hz.FanDef
---@return integer taken
function Kind:fan(def) end

---@param def hz.SprayDef
---@return integer taken
function Kind:spray(def) end

---@param def hz.BulletLineDef
---@return integer taken
function Kind:line(def) end

---@class (exact) hz.LifeDef
---@field health? number At 0 or less it dies. Default none.
---@field lifetime? integer Frames until it is destroyed. Default 0, for no end.
---@field edge? hz.EdgeRule At the arena's edge. Default "vanish" for an actor, or else "none".
---@field margin? number The radius that counts at the edge. By default its own size.
---@field z? number Its depth: larger is farther. Default 0, the plane of the bullets.
---@field thickness? number The range of z in which it hits. By default the width of its shape.
---@field parent? hz.Body That carries it. Its position and angle are given in that one's frame.
---@field on_frame? fun(self: hz.Body) Before each step.
---@field on_death? fun(self: hz.Body) When its health, or its parent's, has run out.
---@field on_destroy? fun(self: hz.Body, cause: hz.Cause) However it ends, unless with its stage.

---An object also has the parameters of its kind.
---@class hz.Body
---@field [string] any
---@field health? number
---@field lifetime integer Frames left; 0 for no end.
---@field edge hz.EdgeRule
---@field margin? number
---@field z number From its parent's, if it has one.
---@field thickness? number
---@field parent? hz.Body
---@field on_frame? fun(self: hz.Body)
---@field on_death? fun(self: hz.Body)
---@field on_destroy? fun(self: hz.Body, cause: hz.Cause)
---@field kind? hz.Kind Read-only, as are the rest.
---@field age integer In frames.
---@field children hz.Body[] What is attached to it.
---@field track? hz.Track That it follows, if it is attached or has more than two dimensions.
---@field emitter? hz.Emitter Of its kind's script.
local Body = {}

---Takes from its health. One with no health dies at once.
---@param amount? number Default 1.
function Body:damage(amount) end

---Starts a task that ends with the body.
---@param task fun(self: hz.Body, ...: any)
---@param ... any
---@return hz.Task
function Body:run(task, ...) end

---@class hz.Swarm
---@field kind? hz.Kind Whose bullets it holds. Read-only.

---@class hz.Bullet
---@field kind? hz.Kind Read-only.
