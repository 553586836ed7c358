---@meta
-- Vectors, rectangles, colours and random numbers.

---A Vec2, {1, 2} or {x = 1, y = 2}.
---@alias hz.Vector hz.Vec2|number[]|{x: number, y: number}

---"#rgb", "#rgba", "#rrggbb", "#rrggbbaa", or {red, green, blue, alpha} from 0 to 1. It reads back
---as a string.
---@alias hz.Color string|number[]

---These stand apart from Vec2 so that an editor takes `{ 1, 2 }` wherever one is assigned.
---@class hz.Coordinates
---@field x number
---@field y number

---A vector. It cannot be changed: assign a whole new one.
---@class (partial) hz.Vec2: hz.Coordinates
---@operator add(hz.Vector): hz.Vec2
---@operator sub(hz.Vector): hz.Vec2
---@operator mul(number): hz.Vec2
---@operator div(number): hz.Vec2
---@operator unm: hz.Vec2
local Vec2 = {}

---@param x number
---@param y number
---@return hz.Vec2
function hz.vec2(x, y) end

---@param angle number Radians, turning +x towards +y.
---@param length? number Default 1.
---@return hz.Vec2
function hz.from_angle(angle, length) end

---@return number
function Vec2:length() end

---From -pi to pi; 0 for the zero vector.
---@return number
function Vec2:angle() end

---Zero stays zero.
---@return hz.Vec2
function Vec2:normalize() end

---@param angle number
---@return hz.Vec2
function Vec2:rotate(angle) end

---@param other hz.Vector
---@return number
function Vec2:dot(other) end

---@param other hz.Vector
---@return number
function Vec2:cross(other) end

---@class (exact) hz.RectDef
---@field min hz.Vector
---@field max hz.Vector

---@class hz.Rect
---@field min hz.Vec2
---@field max hz.Vec2

---@param hue number In turns: 0 is red, 1/3 green and 2/3 blue.
---@param saturation number From 0 to 1, as are the rest.
---@param value number
---@param alpha? number Default 1.
---@return string
function hz.hsv(hue, saturation, value, alpha) end

---base ^ exponent, with the same bits on every machine.
---@param base number
---@param exponent number
---@return number
function hz.pow(base, exponent) end

---A stream of random numbers, apart from that of math.random.
---@class hz.Random
local Random = {}

---@param seed integer
---@return hz.Random
function hz.random(seed) end

---@param low number
---@param high number Left out.
---@return number
function Random:float(low, high) end

---Both ends can come up.
---@param low integer
---@param high integer
---@return integer
function Random:int(low, high) end
