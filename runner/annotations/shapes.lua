---@meta
-- Shapes and hit tests. They need no world.

---A shape is a value, and its fields are read-only.
---@class hz.Shape
---@field type "point"|"circle"|"segment"|"capsule"|"box"|"ngon"|"polygon"|"chain"|"loop"|"tiles"
---@field hollow boolean
---@field position hz.Vec2
---@field angle number
---@field radius number Of a circle or capsule; on the others, a rounded skin.
---@field a hz.Vec2 A segment's first end, a box's min, an n-gon's radii, or a tile's size.
---@field b hz.Vec2 A segment's or capsule's second end, or a box's max.
---@field count integer An n-gon's sides, or the number of points.
---@field points hz.Vec2[] Of a polygon, chain or loop.
---@field columns integer Of a grid of tiles.
---@field rows integer
local Shape = {}

---The shape turned about the origin, then moved.
---@param position hz.Vector
---@param angle? number
---@return hz.Shape
function Shape:at(position, angle) end

---@param position hz.Vector
---@return hz.Shape
function hz.point(position) end

---@param radius number
---@return hz.Shape
function hz.circle(radius) end

---@param a hz.Vector
---@param b hz.Vector
---@return hz.Shape
function hz.segment(a, b) end

---@param a hz.Vector
---@param b hz.Vector
---@param radius number
---@return hz.Shape
function hz.capsule(a, b, radius) end

---Full sizes, centred on the origin.
---@param width number
---@param height number
---@param radius? number A rounded skin around it.
---@return hz.Shape
function hz.box(width, height, radius) end

---@param rect hz.Rect|hz.RectDef
---@param radius? number A rounded skin around it.
---@return hz.Shape
function hz.box_from_rect(rect, radius) end

---A regular polygon, stretched to an ellipse, with its first vertex on +x.
---@param sides integer From 3 to 256.
---@param radius_x number
---@param radius_y? number Default radius_x.
---@param radius? number A rounded skin around it.
---@return hz.Shape
function hz.ngon(sides, radius_x, radius_y, radius) end

---Any outline that does not cross itself, in either winding. Hit tests take only convex ones.
---@param points hz.Vector[] From 3 to 4,096.
---@param radius? number A rounded skin around it.
---@return hz.Shape
function hz.polygon(points, radius) end

---Segments from each point to the next, solid from both sides.
---@param points hz.Vector[] Two or more.
---@param radius? number A rounded skin around it.
---@return hz.Shape
function hz.chain(points, radius) end

---A chain that goes on to its first point.
---@param points hz.Vector[] Three or more.
---@param radius? number A rounded skin around it.
---@return hz.Shape
function hz.loop(points, radius) end

---From 0, which is empty, to 255; or a character, of which " " and "." are empty.
---@alias hz.Tile integer|string

---A grid whose first tile starts at the origin. Short rows are filled up with empty tiles.
---@param rows (string|hz.Tile[])[]
---@param size number|hz.Vector Of one tile.
---@return hz.Shape
function hz.tiles(rows, size) end

---The shape inside out. On a body it keeps other bodies in.
---@param shape hz.Shape
---@return hz.Shape
function hz.hollow(shape) end

---Moving b by normal * depth parts the shapes.
---@class hz.Manifold
---@field normal hz.Vec2 From a towards b.
---@field depth number
---@field points hz.Vec2[] One or two.

---@class hz.Closest
---@field distance number 0 when the shapes touch or overlap.
---@field point_a hz.Vec2
---@field point_b hz.Vec2

---@class hz.Impact
---@field fraction number Of the way, from 0 to 1.
---@field point hz.Vec2
---@field normal hz.Vec2 Out of the shape that is met.

---The infinite line a x + b y + c = 0.
---@class (exact) hz.LineDef
---@field a? number
---@field b? number
---@field c? number

---@class (exact) hz.SweepDef
---@field translation? hz.Vector
---@field rotation? number About the shape's position.

---Shapes that only touch do not overlap.
---@param a hz.Shape
---@param b hz.Shape
---@return hz.Manifold?
function hz.overlap(a, b) end

---Here touching counts.
---@param line hz.LineDef
---@param shape hz.Shape
---@return hz.Manifold?
function hz.overlap_line(line, shape) end

---@param a hz.Shape
---@param b hz.Shape
---@return hz.Closest
function hz.distance(a, b) end

---@param origin hz.Vector
---@param translation hz.Vector
---@param shape hz.Shape
---@return hz.Impact?
function hz.ray_cast(origin, translation, shape) end

---@param a hz.Shape
---@param sweep_a? hz.SweepDef
---@param b hz.Shape
---@param sweep_b? hz.SweepDef
---@return hz.Impact?
function hz.time_of_impact(a, sweep_a, b, sweep_b) end
