---@meta

---What the save store can hold. A table's keys are numbers, strings or booleans.
---@alias hz.Savable boolean|number|string|hz.Vec2|table

---A file in the game's folder. Text comes as UTF-8 with plain line feeds, however it was saved.
---@param path string such as "levels/one.txt"
---@param form? "text"|"bytes" Default "text", but "bytes" for an .xml file.
---@return string
function hz.read(path, form) end

---Keeps a copy of a value for later runs. Nil removes the name.
---@param name string
---@param value hz.Savable?
function hz.save(name, value) end

---A copy of what was last saved under a name, or else the default.
---@generic T
---@param name string
---@param default? T
---@return T
function hz.saved(name, default) end
