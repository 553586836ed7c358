---@meta
-- Keys, the mouse and pads.

---@class hz.Mouse
---@field position hz.Vec2 In the world.
---@field screen_position hz.Vec2
---@field wheel integer Notches turned away from the player since the last frame.

---A key by its place on a US keyboard, or a button of the mouse or of a pad.
---@alias hz.Key string|"space"|"return"|"escape"|"left_shift"|"mouse_left"|"mouse_middle"
---|"mouse_right"|"pad_a"|"pad_b"|"pad_x"|"pad_y"|"pad_start"

---An action of the game's, a default one, or a key.
---@alias hz.Action hz.Key|"left"|"right"|"up"|"down"|"fire"|"bomb"|"start"|"pause"|"any"

---@alias hz.Actions table<string, hz.Key|hz.Key[]>

---Is it down now?
---@param action hz.Action
---@return boolean
function hz.held(action) end

---Has it gone down since the last frame?
---@param action hz.Action
---@return boolean
function hz.pressed(action) end

---Has it come up since the last frame?
---@param action hz.Action
---@return boolean
function hz.released(action) end

---From -1 to 1. Keys give those or 0, and a stick also what lies between.
---@param negative hz.Action Such as "left".
---@param positive hz.Action Such as "right".
---@return number
function hz.axis(negative, positive) end
