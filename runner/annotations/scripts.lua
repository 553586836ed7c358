---@meta
-- Command scripts, BulletML, emitters and homing.

---@alias hz.Progress "running"|"finished"|"vanished"|"failed"
---@alias hz.SignalHandler fun(emitter: hz.Emitter, signal: hz.Signal)

---A function for every signal, or a table of functions by the signal's name.
---@alias hz.SignalHandlers hz.SignalHandler|table<string, hz.SignalHandler>

---A compiled script. It needs no world, and any number of emitters may share it.
---@class hz.Script
---@field swarm_names string[] Those that it fires `into`, or the labels of BulletML's bullets.
---@field signal_names string[] Those that it can send.

---@class (exact) hz.ScriptDef
---@field text string
---@field patterns? table<string, hz.Pattern|string> Those that it may `follow` by name.

---@param text string|hz.ScriptDef
---@return hz.Script
function hz.script(text) end

---@class (exact) hz.BulletmlDef
---@field text string
---@field speed? number What BulletML's speed 1 is in the world. Default 1.
---@field y_up? boolean For a world whose y points up.

---@param text string|hz.BulletmlDef
---@return hz.Script
function hz.bulletml(text) end

---@class (exact) hz.EmitterDef
---@field script hz.Script|string
---@field routine? string To run instead of the commands at the script's top level.
---@field arguments? number[] One for each of that routine's parameters.
---@field swarm? hz.Swarm|hz.Kind That it fires into. On a bullet the default is the bullet's.
---@field swarms? table<string, hz.Swarm|hz.Kind> By the names that it fires `into`.
---@field body? hz.Body That carries it, and whose velocity the script steers.
---@field bullet? hz.Bullet Likewise.
---@field position? hz.Vector Of a bare emitter, or on a body in the body's frame.
---@field direction? number While it stands still. Default 0, or down for BulletML.
---@field speed? number Of a bare emitter.
---@field target? hz.Vector|hz.Body|hz.Kind A kind stands for its oldest object.
---@field rank? number How hard the game is, by custom from 0 to 1. Default 0.
---@field seed? integer Of its random numbers. By default one is drawn from the game's.
---@field fixed_random? number What every `random` gives instead.
---@field user_data? integer 32 bits, which the script can read.
---@field transient? boolean It destroys itself once its script and its ramps are over.
---@field on_signal? hz.SignalHandlers When it or one of its bullets runs `signal`.
---@field on_end? hz.SignalHandler When its own script finishes or vanishes.

---Only position, target, rank, user_data and the handlers can be changed.
---@class hz.Emitter
---@field script hz.Script
---@field routine? string
---@field arguments? number[]
---@field swarm? hz.Swarm
---@field swarms? table<string, hz.Swarm>
---@field body? hz.Body
---@field bullet? hz.Bullet
---@field position hz.Vec2
---@field direction number From -pi to pi.
---@field speed number
---@field velocity hz.Vec2
---@field target hz.Vec2|hz.Body|hz.Kind
---@field rank number
---@field seed? integer
---@field fixed_random? number
---@field user_data integer
---@field transient boolean
---@field on_signal? hz.SignalHandlers
---@field on_end? hz.SignalHandler
---@field progress hz.Progress
---@field exists boolean
local Emitter = {}

---@param def hz.EmitterDef
---@return hz.Emitter
function hz.emitter(def) end

---The bullets that it has fired run on, and keep its last target.
function Emitter:destroy() end

---@class hz.Signal
---@field name? string Nil when it says that the emitter has ceased to run.
---@field value number
---@field progress hz.Progress The emitter's.
---@field emitter hz.Emitter Which may no longer exist.
---@field body? hz.Body That sent it.
---@field bullet? hz.Bullet That sent it.
---@field position hz.Vec2 The sender's.
---@field user_data integer The sender's.

---@class hz.World
local World = {}

---The last step's signals, in a fixed order.
---@return hz.Signal[]
function World:signals() end

---@class (exact) hz.HomingDef
---@field target hz.Vector|hz.Body|hz.Kind Once a body is gone, the bullets fly straight.
---@field turn_rate number The most that a bullet turns, in radians per unit of time.

---A swarm's homing. Changing a field changes the swarm.
---@class hz.Homing
---@field target hz.Vec2|hz.Body|hz.Kind
---@field turn_rate number
