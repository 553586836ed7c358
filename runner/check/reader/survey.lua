-- The names that a game has made its own: as its declarations ran, or anywhere in its text.

---Names of one sort.
---@class Names
---@field known table<string, any>
---@field is_open? boolean The game may compute more of them.

---@class Survey
---@field values table<string, Node[]> All that is put under each key, in any table.
---@field mentions table<string, integer> How many places may declare each name.
---@field is_read table<string, boolean> The keys that are read somewhere.
---@field replaced table<string, boolean> The members of `hz` that the game assigns.
---@field hz table<string, boolean>
---@field actions Names
---@field parameters Names Of all kinds.
---@field links Names Of all stages.
---@field state? Names Nil if hz.state may have any.
local survey = { values = {}, mentions = {}, is_read = {}, replaced = {} }

local indexed = {} -- the keys that follow a dot somewhere

---The value of a field of a table that is written out.
---@return Node?
function survey.field(node, key)
  for _, field in ipairs(node.fields) do
    if field.key == key then return field.value end
  end
end

---The keys of a table that is written out; nil for any other expression.
---@return Names?
function survey.keys(node)
  if node.tag ~= "table" or node.has_computed_key then return nil end
  local known = {}
  for _, field in ipairs(node.fields) do
    if field.key then known[field.key] = true end
  end
  return { known = known }
end

---The same of one of its fields. One that is left out has no keys.
---@return Names?
function survey.keys_under(node, key)
  return survey.keys(survey.field(node, key) or { tag = "table", fields = {} })
end

---Whether a name could be declared here: as a key, a string, or a field of any table but `self`.
function survey.may_declare(place)
  if place.tag ~= "index" then return true end
  return place.assigned and (place.object.variable or {}).name ~= "self"
end

local function gather(key, known)
  local names = { known = known, is_open = indexed[key] }
  for _, value in ipairs(survey.values[key] or {}) do
    local keys = survey.keys(value)
    names.is_open = names.is_open or not keys
    for name in pairs(keys and keys.known or {}) do known[name] = true end
  end
  return names
end

local function note_value(key, value)
  survey.values[key] = survey.values[key] or {}
  table.insert(survey.values[key], value)
end

local function mention(name)
  survey.mentions[name] = (survey.mentions[name] or 0) + 1
end

---@param nodes Node[]
---@param declared Declared
function survey.take(nodes, declared)
  for _, node in ipairs(nodes) do
    if node.tag == "string" then
      mention(node.value)
    elseif node.tag == "index" then
      indexed[node.key] = true
      survey.is_read[node.key] = survey.is_read[node.key] or not node.assigned
      if node.assigned then note_value(node.key, node.assigned) end
      if survey.may_declare(node) then mention(node.key) end
    end
    for _, field in ipairs(node.fields or {}) do
      if field.key then
        note_value(field.key, field.value)
        mention(field.key)
      end
    end
  end
  survey.actions = gather("actions", declared.actions)
  survey.parameters = gather("parameters", declared.parameters)
  survey.links = gather("links", declared.links)
  survey.links.is_open = survey.links.is_open and declared.failure ~= nil
  survey.state = declared.state and { known = declared.state }
  survey.hz = declared.hz
end

return survey
