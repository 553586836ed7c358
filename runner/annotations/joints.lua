---@meta
-- Joints.

---@alias hz.JointType "distance"|"hinge"|"slider"|"weld"|"wheel"|"motor"|"drag"
---@alias hz.BreakHandler fun(self: hz.Joint, position: hz.Vec2)

---@class (exact) hz.JointDef
---@field type hz.JointType
---@field body hz.Body
---@field other_body? hz.Body Default the world.
---@field space? hz.Space Of the anchors and the axis. Default "world".
---@field anchor? hz.Vector Default the body's position.
---@field other_anchor? hz.Vector A distance joint's far end. Default the other body's position.
---@field axis? hz.Vector Of a slider or wheel. Default +x, and +y for a wheel.
---@field reference_angle? number In "local" space: body's angle minus the other's, at angle 0.
---@field limit? number[]|false {lower, upper}: of a hinge's angle, a translation or a length.
---@field frequency? number Of the spring, in cycles in a unit of time: a frame, by default.
---@field damping_ratio? number 0 swings for ever; 1 is the least that does not overshoot.
---@field angular_frequency? number Of the angular spring of a weld or motor.
---@field angular_damping_ratio? number
---@field rest? number Where the spring rests, or a rod's length. Default as it is now.
---@field motor_speed? number
---@field motor_max_force? number A torque, if the motor turns. With 0 the motor is off.
---@field velocity? hz.Vector That a motor joint aims for, in the other body's frame.
---@field max_force? number With which a motor joint or a drag moves the anchor.
---@field break_force? number 0 for never.
---@field break_torque? number
---@field collide? boolean The two bodies still collide with each other.
---@field color? hz.Color Of its lines. By default it is not drawn.
---@field on_break? hz.BreakHandler
---@field user_data? any

---Angles, speeds and forces are those of `body`, as seen from the other.
---@class hz.Joint
---@field anchor hz.Vec2 In the world, as are the next three.
---@field other_anchor hz.Vec2
---@field target hz.Vec2 Another name for other_anchor, which a drag pulls towards.
---@field axis hz.Vec2
---@field reference_angle number
---@field limit? number[]|false
---@field frequency number
---@field damping_ratio number
---@field angular_frequency number
---@field angular_damping_ratio number
---@field rest number
---@field motor_speed number
---@field motor_max_force number
---@field velocity hz.Vec2
---@field max_force number
---@field break_force number
---@field break_torque number
---@field collide boolean
---@field color hz.Color
---@field on_break? hz.BreakHandler
---@field user_data any
---@field type hz.JointType Read-only, as are the rest.
---@field body hz.Body
---@field other_body? hz.Body
---@field angle number
---@field angular_velocity number
---@field translation number Along the axis; with no axis, the distance between the anchors.
---@field speed number At which the translation grows.
---@field force hz.Vec2 On the body at its anchor, over the last step.
---@field torque number
---@field motor_force number The share of either that came from the motor.
---@field exists boolean
local Joint = {}

---@param def hz.JointDef
---@return hz.Joint
function hz.joint(def) end

function Joint:destroy() end

---@class hz.Body
---@field joints hz.Joint[] Oldest first. Read-only.

---@class hz.World
---@field joint_count integer Read-only.
local World = {}

---@return hz.Joint[]
function World:joints() end
