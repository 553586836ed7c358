---@meta
-- The game, its world and the view. Lengths are pixels, y points down, and speeds are per
-- frame, unless the game changes frame_time or the view.

---@class hz
---@field world hz.World
---@field view hz.View
---@field mouse hz.Mouse
---@field volume hz.Volumes
hz = {}

---@class (exact) hz.GameDef
---@field title? string Of the window. Default "Hazumi".
---@field size? hz.Vector Of the screen, in pixels. Default {800, 600}.
---@field playfield? hz.Rect|hz.RectDef The part of the screen for the world. Default all.
---@field background? hz.Color
---@field gravity? hz.Vector Acts on bodies, not on bullets. Default none.
---@field frame_time? number How much time a frame is. Default 1: speeds are per frame.
---@field substeps? integer A frame. Default 4.
---@field units_per_meter? number Scales the solver's tolerances. Default 50.
---@field bounce_threshold? number Slower impacts do not bounce. Default 1/60 m a frame.
---@field no_sleep? boolean Keeps every body awake.
---@field contact_hook? hz.ContactHook
---@field actions? hz.Actions Laid over the default ones.
---@field eye_distance? number From the plane: at this z things look half their size. Default 500.
---@field state? table<string, any> What hz.state starts with. Any other name is then an error.
---@field stages? table<string, hz.StageDef>
---@field start? string The name of the first stage, if there are several.
---@field on_start? fun(game: hz.Game) Called once, before the first frame.
---@field on_frame? fun(game: hz.Game) Called each frame, before the world steps.
---@field user_data? any

---@class hz.Settings
---@field gravity hz.Vec2
---@field frame_time number
---@field substeps integer
---@field units_per_meter number Read-only.
---@field bounce_threshold number
---@field no_sleep boolean
---@field contact_hook? hz.ContactHook

---@class hz.Game: hz.Settings
---@field title string
---@field size hz.Vec2 Read-only.
---@field playfield hz.Rect Read-only.
---@field background hz.Color
---@field actions? hz.Actions To change one, assign the table again.
---@field eye_distance number Read-only.
---@field start? string Read-only.
---@field on_start? fun(game: hz.Game) Read-only.
---@field on_frame? fun(game: hz.Game)
---@field user_data any
---@field frame integer The frame being played, from 1; 0 in on_start. Read-only.

---Declares the game and makes its world. The file returns the result.
---@param def hz.GameDef
---@return hz.Game
function hz.game(def) end

---Ends the game after this frame.
function hz.quit() end

---@class hz.World: hz.Settings
---@field frames integer Steps so far. Read-only, as are the counts.
---@field body_count integer
---@field sleeping_body_count integer
---@field collider_count integer
---@field contact_count integer Pairs that touch or are about to, logged or not.
---@field swarm_count integer
---@field bullet_count integer
---@field laser_count integer
---@field emitter_count integer
local World = {}

---Every body, in a fixed order.
---@param group? hz.Groups Only those that are in one of these, or have a collider that is.
---@return hz.Body[]
function World:bodies(group) end

---The bodies that the last step moved or turned, and those made or put somewhere since the one
---before.
---@return hz.Body[]
function World:moved_bodies() end

---The last step's logged contacts, each pair once.
---@return hz.Contact[]
function World:contacts() end

---Sixteen hexadecimal digits that sum up all that affects later frames.
---@return string
function World:hash() end

---screen = world * zoom + offset.
---@class hz.View
---@field zoom number Pixels a unit.
---@field offset hz.Vec2 Where the world's origin is on the screen.
local View = {}

---@param point hz.Vector In the world.
---@return hz.Vec2
function View:to_screen(point) end

---@param point hz.Vector On the screen.
---@return hz.Vec2
function View:to_world(point) end

---Magnifies the view. What is under the point stays there.
---@param point hz.Vector On the screen.
---@param factor number
function View:zoom_about(point, factor) end
