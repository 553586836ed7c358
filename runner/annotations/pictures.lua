---@meta
-- Sprites, text and backdrops.

---A Sprite, its table, or the name of a PNG image that is one cell.
---@alias hz.SpriteLike hz.Sprite|hz.SpriteDef|string
---@alias hz.Fit "none"|"stretch"|"fill"|"tile"
---@alias hz.Repeats "both"|"x"|"y"|"none"
---@alias hz.Align "top_left"|"top"|"top_right"|"left"|"center"|"right"|hz.BottomAlign
---@alias hz.BottomAlign "bottom_left"|"bottom"|"bottom_right"

---@class (exact) hz.SpriteDef
---@field sheet string A PNG image in the game's folder.
---@field cell? hz.Vector The size of one cell. Default the whole image.
---@field pivot? hz.Vector From a cell's top left corner. Default its middle.
---@field angle? number The way that the picture faces. Default 0, to the right.
---@field frames? integer|hz.PatternSource A cell, from 0; or runs of cell, or of column and row.
---@field ending? hz.Ending Default "loop". After "stop" nothing is shown.
---@field fit? hz.Fit To the shape. Default "none", at its own size.
---@field crisp? boolean Square pixels with hard edges, for pixel art.

---It never changes, so any number of things may share it.
---@class hz.Sprite
---@field sheet string
---@field cell hz.Vec2
---@field pivot hz.Vec2
---@field angle number
---@field frames? integer|hz.Pattern
---@field ending hz.Ending
---@field fit hz.Fit
---@field crisp boolean

---Loads and checks the image.
---@param def hz.SpriteLike
---@return hz.Sprite
function hz.sprite(def) end

---@class hz.Blending
---@field layer? integer Higher layers are drawn over lower ones. Default 0.
---@field visible? boolean Default true.
---@field tint? hz.Color Multiplies every colour.
---@field alpha? number From 0, unseen, to 1.
---@field additive? boolean Its colours are added to what lies under it.

---@class hz.Pictured: hz.Blending
---@field sprite? hz.SpriteLike Takes the place of the fill. Another one starts its animation.
---@field scale? number|hz.Vector Of the look alone. A negative one flips it.

---@class hz.Mover: hz.Pictured
---@field offset? hz.Vector Of the look, along the thing's own axes.
---@field trail? integer For how many frames its afterimages last, up to 120.
---@field trail_step? integer Frames from one afterimage to the next. Default 2.

---@class hz.Appearance: hz.Mover
---@field on_screen? boolean Its position is a pixel of the screen, and it lies over the playfield.
---@field text? string|number UTF-8, in its color and outline. Takes the place of the shapes.
---@field font? string A TrueType or OpenType file in the game's folder.
---@field text_size? number Pixels. Default 16.
---@field align? hz.Align The point of the text that is at its position. Default "center".

---@class hz.Body: hz.Appearance
---@class (exact) hz.BodyDef: hz.Appearance
---@class hz.Swarm: hz.Mover
---@class (exact) hz.SwarmDef: hz.Mover
---@class hz.Laser: hz.Blending
---@class (exact) hz.LaserDef: hz.Blending

---@class hz.View
---@field afterimage number From 0 to 1: how much of each picture lingers in the next.

---@class (exact) hz.BackdropDef: hz.Pictured
---@field position? hz.Vector Of its top left corner.
---@field velocity? hz.Vector
---@field parallax? number Its share of the view's moves: 0 is at rest on the screen. Default 1.
---@field repeats? hz.Repeats Default "both".
---@field on_screen? boolean It covers the whole screen, over the playfield.

---@class hz.Backdrop: hz.Pictured
---@field position hz.Vec2
---@field velocity hz.Vec2
---@field parallax number
---@field repeats hz.Repeats
---@field on_screen boolean
---@field exists boolean Read-only.
local Backdrop = {}

function Backdrop:destroy() end

---It lasts as long as the stage in play, and needs a sprite.
---@param def hz.BackdropDef
---@return hz.Backdrop
function hz.backdrop(def) end
