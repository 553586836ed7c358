---@meta
-- Stages, their timelines, and tasks.

---@class hz
---@field stage hz.Stage Always the one in play.
---@field state table<string, any> It outlives stages.

---@class (exact) hz.StageDef
---@field links? table<string, string> The stages that it can lead to, by names of its own.
---@field overlay? boolean It lies over the stage that led to it, which is paused meanwhile.
---@field background? hz.Color By default the game's; of an overlay, translucent black.
---@field gravity? hz.Vector By default the game's.
---@field arena? hz.Rect|hz.RectDef By default from {0, 0} to the playfield's size.
---@field run? fun(stage: hz.Stage) Starts in its first frame, and may wait.
---@field timeline? hz.CueDef[]
---@field map? hz.MapDef
---@field on_start? fun(stage: hz.Stage)
---@field on_frame? fun(stage: hz.Stage)
---@field on_end? fun(stage: hz.Stage)

---With a kind it also takes whatever fields spawn does.
---@class hz.CueDef
---@field [string] any
---@field frame integer Of the stage, from 1.
---@field count? integer How many times. Default 1.
---@field every? integer Frames from one time to the next. Default 0.
---@field kind? hz.Kind To spawn.
---@field run? fun(stage: hz.Stage) A task to start. Beside a kind it is that of the object.
---@field link? string To follow.

---@class (exact) hz.MapDef
---@field rows string[] A space and "." are empty.
---@field legend table<string, hz.Placement|fun(position: hz.Vec2)> By character.
---@field cell hz.Vector Its size.
---@field velocity? hz.Vector Along x or along y. With none, it is laid on the arena at the start.
---@field margin? number How far outside the arena the map starts and ends. Default 0.
---@field offset? number Across its way, from the top or the left of the arena. Default 0.
---@field link? string Followed once the whole map has gone by.

---@class hz.Stage
---@field name? string Read-only.
---@field frame integer The one being played, from 1; 0 in on_start. Read-only.
---@field arena hz.Rect|hz.RectDef Where objects meet their edge, and kinds of bullets theirs.
local Stage = {}

---Follows a link, once this frame is over. Of several calls in a frame the first counts, but
---those after one to an overlay are followed when that closes.
---@param link string
function Stage:go(link) end

---Ends an overlay once this frame is over, and lets the stage under it go on.
function Stage:close() end

---Pauses the running task.
---@param frames? number|fun(): any Default 1. A function is asked each frame until it says yes.
function hz.wait(frames) end

---Starts a task: a function that may wait. It ends with the stage.
---@param task fun(...: any)
---@param ... any
---@return hz.Task
function hz.run(task, ...) end

---@class hz.Task
---@field exists boolean It has not finished, nor been destroyed.
local Task = {}

---It goes no further than its present wait, or its next.
function Task:destroy() end
