---@meta
-- Patterns, cursors and tracks.

---A Pattern, its text such as "(-4,0,60),(4,4,30)", or its runs such as {{-4, 0, 60}, {4, 4, 30}}.
---@alias hz.PatternSource hz.Pattern|string|(number|string)[][]

---Numbers that go together. One reads back as a number, two as a Vec2, and more as a list.
---@alias hz.Tuple number|hz.Vector|number[]

---"x", "y", "z", or a number from 1. It reads back as a number.
---@alias hz.Axis "x"|"y"|"z"|integer

---@alias hz.Drive "nothing"|"position"|"velocity"|"acceleration"
---@alias hz.Ending "stop"|"hold"|"loop"|"reverse"

---A list of runs, each some values and the frames that they last. It never changes. tostring gives
---its text, and == compares its runs.
---@class hz.Pattern
---@field dimensions integer The values in a run.
---@field frames integer Of all its runs together.
---@field runs (number|string)[][] A new list each time.

---@param source hz.PatternSource
---@return hz.Pattern
function hz.pattern(source) end

---@class (exact) hz.SplineDef
---@field points hz.Tuple[] At least two.
---@field frames integer That the whole way takes.
---@field easing? "none"|"in"|"out"|"in_out" Starts slowly, ends slowly, or both.
---@field closed? boolean Comes back to the first point.
---@field straight? boolean Lines from point to point, with corners.
---@field steps? boolean Gives each frame's move instead of its place, to drive a velocity.

---A pattern that follows a smooth curve through points, at an even speed unless it is eased.
---@param def hz.SplineDef
---@return hz.Pattern
function hz.spline(def) end

---Give the pattern under the name of what it drives, or as `pattern` to read its values yourself.
---@class (exact) hz.CursorDef
---@field pattern? hz.PatternSource
---@field position? hz.PatternSource Measured from the holder's pattern_origin.
---@field velocity? hz.PatternSource
---@field acceleration? hz.PatternSource
---@field angle? hz.PatternSource Of a body.
---@field angular_velocity? hz.PatternSource Of a body.
---@field drives? hz.Drive With `pattern`. Default "nothing".
---@field ending? hz.Ending Default "stop".
---@field axis? hz.Axis The one that the pattern's first value drives. Default "x".
---@field frame? integer The first to play, from 0.
---@field scale? number Default 1.
---@field mirror? hz.Axis|hz.Axis[] Which of the pattern's values to negate.
---@field backwards? boolean Starts at the last frame, unless `frame` is given.
---@field paused? boolean

---A place in a pattern, and a way of playing it.
---@class hz.Cursor
---@field pattern hz.Pattern Assigning one, or its source, starts it from the beginning.
---@field drives hz.Drive
---@field ending hz.Ending
---@field axis hz.Axis
---@field frame integer The one that plays next, from 0.
---@field scale number
---@field mirror hz.Axis|hz.Axis[]
---@field backwards boolean The frame counts down, and a velocity is negated.
---@field paused boolean The frame stays, and a velocity or an acceleration is zero meanwhile.
---@field finished boolean Read only.
---@field value number|string|hz.Vec2|(number|string)[] What plays next. Read only.
---@field run integer The run that plays next, from 1. Read only.
local Cursor = {}

---A cursor that belongs to nothing, and moves only when it is advanced.
---@param def hz.CursorDef
---@return hz.Cursor
function hz.cursor(def) end

---@param frames? integer Default 1.
function Cursor:advance(frames) end

---Turns round, so that the frames just played come again in the opposite order.
function Cursor:reverse() end

---Takes it off its track, body or bullet, whose velocity stays as it is.
function Cursor:remove() end

---@class (exact) hz.TrackDef
---@field dimensions? integer From 1 to 16. Default: as many as the vectors have, or else 2.
---@field position? hz.Tuple
---@field velocity? hz.Tuple
---@field acceleration? hz.Tuple
---@field pattern_origin? hz.Tuple

---A point that moves in any number of dimensions, outside the world. Its speeds are per step.
---@class hz.Track
---@field dimensions integer Read only.
---@field position hz.Tuple
---@field velocity hz.Tuple
---@field acceleration hz.Tuple
---@field pattern_origin hz.Tuple What position patterns are measured from.
---@field cursors hz.Cursor[] Read only.
local Track = {}

---@param def? hz.TrackDef
---@return hz.Track
function hz.track(def) end

---Plays one frame: the position gains the velocity, the velocity gains the acceleration, and the
---cursors advance.
function Track:step() end

---Adds a cursor. Those that drive the same thing add up.
---@param def hz.CursorDef
---@return hz.Cursor
function Track:play(def) end

---@class hz.Body
---@field cursors hz.Cursor[] Read only.
---@field pattern_origin hz.Vector What position patterns are measured from. Default {0, 0}.
---@field pattern_origin_angle number What angle patterns are measured from. Default 0.
local Body = {}

---Adds a cursor, which drives the body by its velocity and advances with each step of the world.
---@param def hz.CursorDef
---@return hz.Cursor
function Body:play(def) end

---@class hz.Bullet
---@field cursors hz.Cursor[] Read only.
local Bullet = {}

---Adds a cursor. A bullet's patterns are measured from where it was when it got its first, and
---their x is the way that it was flying then.
---@param def hz.CursorDef
---@return hz.Cursor
function Bullet:play(def) end
