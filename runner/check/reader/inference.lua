-- What an expression is, where that is certain. The rules note on a node what is `expected` of it,
-- and a function's parameters take their types from that.
local api = require "api"
local survey = require "survey"

local inference = {}

local HZ, STATE, UNKNOWN = { { class = "hz" } }, { { plain = "hz.state" } }, {}
local types = {}

function inference.forget()
  types = {}
end

-- What `type_of` gives for each of a list, together; nil if it does for any.
local function union(list, type_of)
  local forms, seen = {}, {}
  for _, entry in ipairs(list) do
    local more = type_of(entry)
    if not more then return nil end
    for _, form in ipairs(more) do
      if not seen[form] then forms[#forms + 1], seen[form] = form, true end
    end
  end
  return forms
end

---The type of a member of any of the forms.
---@return Form[]
function inference.member(forms, key)
  return union(forms, function(form) return form.class and api.members(form.class)[key] or {} end)
end

---Whether a value can only be an object of the API.
function inference.is_object(forms)
  for _, form in ipairs(forms or {}) do
    if not form.class then return false end
  end
  return forms ~= nil and #forms > 0
end

---The Kind that a call of hz.kind makes from this argument.
---@return Form
function inference.kind(def)
  local kind = { class = "hz.Kind" }
  if def and survey.keys(def) then
    local sort = survey.field(def, "type")
    kind.parameters = survey.keys_under(def, "parameters")
    if not sort or sort.value then kind.is_bullet = sort ~= nil and sort.value == "bullet" end
  end
  return kind
end

local function objects_of(kind)
  if kind.class ~= "hz.Kind" then return {} end
  local body, bullet = { class = "hz.Body", parameters = kind.parameters }, { class = "hz.Bullet" }
  return kind.is_bullet and { bullet } or { body, kind.is_bullet == nil and bullet or nil }
end

local function may_be_a_function(value)
  return value.tag ~= "table" and value.tag ~= "string" and value.tag ~= "nothing"
end

---What a method is called on. Where that is not known, and the game has no function of that name,
---it is anything that has such a method.
---@param callee Node An index.
---@return Form[]?
function inference.receiver(callee)
  local forms = inference.type_of(callee.object)
  if forms or not callee.has_colon then return forms end
  for _, value in ipairs(survey.values[callee.key] or {}) do
    if may_be_a_function(value) then return nil end
  end
  return api.owners_of(callee.key)
end

local function type_of_argument(use, position)
  if use.call then
    local arguments = use.call.arguments
    return arguments[position] and inference.type_of(arguments[position])
  end
  local takes = union(use.expected or {}, function(form)
    return not form.takes and {} or form.takes[position]
  end)
  return takes and #takes > 0 and takes or nil
end

-- Known only if every use of the function is a call, or gives it to the API.
local function type_of_parameter(variable)
  local owner = variable.owner
  return union(owner.stored_in and owner.stored_in.uses or { owner }, function(use)
    return use.assigned and {} or type_of_argument(use, variable.position)
  end)
end

local BY_TAG = {}

function BY_TAG.nothing()
  return {}
end

function BY_TAG.either(node)
  return union(node.choices, inference.type_of)
end

function BY_TAG.name(node)
  return inference.type_of(node.variable)
end

function BY_TAG.variable(variable)
  if variable.is_global and #variable.values == 0 then
    return variable.name == "hz" and HZ or nil
  end
  local assigned = union(variable.values, inference.type_of)
  if not assigned or not variable.owner then return assigned end
  local given = type_of_parameter(variable)
  return given and union({ assigned, given }, function(forms) return forms end)
end

function BY_TAG.item(node)
  local list = inference.type_of(node.object)
  return list and union(list, function(form) return form.item end)
end

-- Kinds are often kept in a table, as `kinds.shot`. A handler may have the same key.
local function kinds_under(key)
  if api.owners_of(key) or not survey.values[key] then return nil end
  local forms = union(survey.values[key], function(value)
    return value.tag == "function" and {} or inference.type_of(value)
  end)
  if forms and #forms == 0 then return nil end
  return forms and union(forms, function(form) return form.class == "hz.Kind" and { form } end)
end

function BY_TAG.index(node)
  local object = inference.receiver(node)
  if not object then return kinds_under(node.key) end
  local is_replaced = object[1] == HZ[1] and survey.replaced[node.key]
  if is_replaced or not inference.is_object(object) then return nil end
  if object[1] == HZ[1] and node.key == "state" then return STATE end
  local members = inference.member(object, node.key)
  return #members > 0 and members or nil
end

function BY_TAG.call(node)
  local callee, first = node.callee, node.arguments[1]
  if callee.variable and callee.variable.name == "require" then
    return first and first.value == "hz" and HZ or nil
  end
  local functions = inference.type_of(callee)
  return functions and union(functions, function(form)
    if form.name == "hz.kind" then return { inference.kind(first) } end
    if form.name == "Kind:spawn" then return union(inference.receiver(callee), objects_of) end
    return form.gives
  end)
end

---Nil if it is not known, or depends on itself.
---@param node Node|Variable
---@return Form[]?
function inference.type_of(node)
  if not types[node] then
    types[node] = UNKNOWN
    local infer = BY_TAG[node.tag or "variable"]
    types[node] = infer and infer(node) or UNKNOWN
  end
  return types[node] ~= UNKNOWN and types[node] or nil
end

return inference
