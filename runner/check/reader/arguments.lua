-- Holds what a game gives to the API against what that takes.
local api = require "api"
local findings = require "findings"
local inference = require "inference"
local survey = require "survey"

local append, has = api.append, api.has

local function load_font(path) return hz.kind { font = path } end
local function load_bytes(path) return hz.read(path, "bytes") end
local LOADERS = {
  ["hz.read"] = load_bytes, ["hz.sound"] = hz.sound, ["hz.sprite"] = hz.sprite,
  sprite = hz.sprite, sheet = hz.sprite, font = load_font,
}

---Where an expression is given to the API.
---@class Context
---@field caller string For messages.
---@field parameters? Names Those of the kind that is being declared or spawned, or of all kinds.
---@field links? Names Those of the stage that is being declared.
---@field stages? Names

local function within(context, changes)
  return setmetatable(changes, { __index = context })
end

local function class(name)
  return { class = "hz." .. name }
end

-- The classes of the table that a spawn takes, for any of these receivers, and the parameters.
local function spawn_defs(receivers, defs)
  local parameters
  for _, kind in ipairs(receivers) do
    if kind.class == "hz.Kind" then
      parameters = not parameters and kind.parameters or survey.parameters
      if kind.is_bullet ~= true then table.insert(defs, class "SpawnDef") end
      if kind.is_bullet ~= false then table.insert(defs, class "BulletDef") end
    end
  end
  return defs, parameters
end

local expect

local function expect_string(node, forms, context, role)
  local what = context.caller .. ": unknown "
  if has(forms, "plain", "hz.Action") or has(forms, "plain", "hz.Key") then
    findings.require_known(node, what .. "action or key", node.value, { survey.actions })
  elseif role == "link" then
    findings.require_known(node, what .. "link", node.value, { context.links or survey.links })
  elseif role == "start" and context.stages then
    findings.require_known(node, what .. "stage", node.value, { context.stages })
  elseif LOADERS[role] and has(forms, "plain", "string") then
    findings.require_file(node, LOADERS[role])
  end
end

-- A handler's first parameter is the thing that is being declared.
local function expect_function(node, forms, context)
  node.expected = {}
  for _, form in ipairs(forms) do
    local takes = form.takes and append({}, form.takes)
    local first = takes and takes[1] and #takes[1] == 1 and takes[1][1].class
    if first == "hz.Body" or first == "hz.Stage" then
      takes[1] = { { class = first, parameters = context.parameters, links = context.links } }
    end
    table.insert(node.expected, { takes = takes })
  end
end

-- A function among a kind's parameters serves as a method.
local function expect_methods(node, context)
  local self = { class "Body", class "Kind", class "Swarm" }
  for _, form in ipairs(self) do form.parameters = context.parameters end
  for _, field in ipairs(node.fields or {}) do
    local first = field.value.parameters and field.value.parameters[1]
    if first and first.name == "self" then field.value.expected = { { takes = { self } } } end
  end
end

-- Some tables take other fields than their annotations can say. Returns the forms and the context.
local function adapt(node, forms, context)
  local kind = survey.field(node, "kind")
  if kind and (has(forms, "plain", "hz.Placement") or has(forms, "class", "hz.CueDef")) then
    local kinds = inference.type_of(kind)
    local defs, parameters =
      spawn_defs(inference.is_object(kinds) and kinds or { class "Kind" }, { class "CueDef" })
    return defs, within(context, { parameters = parameters or survey.parameters, spawns = true })
  elseif has(forms, "class", "hz.ObjectKindDef") then
    kind = inference.kind(node)
    local defs = { class(kind.is_bullet and "BulletKindDef" or "ObjectKindDef") }
    return kind.is_bullet == nil and forms or defs,
      within(context, { parameters = kind.parameters or survey.parameters })
  elseif has(forms, "class", "hz.StageDef") then
    local links = survey.keys(node) and survey.keys_under(node, "links")
    return forms, within(context, { links = links })
  elseif has(forms, "class", "hz.GameDef") then
    local stages = survey.field(node, "stages")
    return forms, within(context, { stages = stages and survey.keys(stages) })
  end
  return forms, context
end

local function is_def(form)
  return form.class and form.class:find("Def$")
end

-- The names that a table of these forms may have, or nil if it may have any.
local function field_names(forms, context)
  local sets = { context.spawns and context.parameters or nil }
  for _, form in ipairs(forms) do
    if form.value or form.plain == "table" or (form.plain or ""):find("^{") then return nil end
    if is_def(form) then table.insert(sets, { known = api.members(form.class) }) end
  end
  return #sets > 0 and sets or nil
end

local function field_type(forms, key)
  local found = {}
  for _, form in ipairs(forms) do
    local more = form.item
    if key then more = is_def(form) and api.members(form.class)[key] or form.value end
    append(found, more or {})
  end
  return found
end

local function expect_table(node, forms, context, role)
  forms, context = adapt(node, forms, context)
  local sets, inner = field_names(forms, context), within(context, { spawns = false })
  for _, field in ipairs(node.fields) do
    if sets and field.key and field.value.tag ~= "nothing" then
      local place = { file = node.file, line = field.line }
      findings.require_known(place, context.caller .. ": unknown field", field.key, sets)
    end
    local inner_role = role == "links" and "start" or sets and field.key -- both name a stage
    if inner_role == "parameters" then expect_methods(field.value, context) end
    expect(field.value, field_type(forms, field.key), inner, inner_role)
  end
end

---@param node Node
---@param forms Form[]
---@param context Context
---@param role? string The name of the field, or of the function, that takes it.
function expect(node, forms, context, role)
  if #forms == 0 or has(forms, "plain", "any") then return end
  if node.tag == "either" then
    for _, choice in ipairs(node.choices) do expect(choice, forms, context, role) end
  elseif node.tag == "string" then
    expect_string(node, forms, context, role)
  elseif node.tag == "table" then
    expect_table(node, forms, context, role)
  elseif node.tag == "function" or node.tag == "name" then
    expect_function(node, forms, context)
  end
end

local function has_named_fields(node)
  return node.tag == "table" and #node.fields > 0 and not survey.field(node, "x")
end

---The last argument of a spawn or a volley, which takes these forms beside what spawn does.
local function expect_changes(node, receivers, forms, context)
  local defs, parameters = spawn_defs(receivers, append({}, forms))
  local last = node.arguments[#node.arguments]
  if last and has_named_fields(last) then
    expect(last, defs, within(context, { parameters = parameters, spawns = true }))
  end
end

return { expect = expect, expect_changes = expect_changes }
