-- Holds the game's expressions against what the API has and takes.
local api = require "api"
local arguments = require "arguments"
local check_groups = require "groups"
local findings = require "findings"
local inference = require "inference"
local survey = require "survey"

-- A round notes what is expected of handlers, and the next one then knows their parameters.
local ROUNDS = 4

local HAS_PARAMETERS = { ["hz.Body"] = true, ["hz.Kind"] = true, ["hz.Swarm"] = true }

local append, has, expect = api.append, api.has, arguments.expect

-- A stage's own links count only in its own handler: a closure may be called in another stage.
local function links_of(receivers, object)
  local is_own = object.variable and object.variable.owner == object.owner and #receivers == 1
  return is_own and receivers[1].links or nil
end

local function check_call(node)
  local callee = node.callee
  local functions = inference.type_of(callee) or {}
  local receivers = callee.object and inference.receiver(callee)
  local takes, called, context = {}, {}, {}
  for _, form in ipairs(functions) do
    if not form.name or (form.name:find(":") ~= nil) ~= (callee.has_colon == true) then return end
    called[form.name], context.caller = true, context.caller or form.name
    for i, forms in ipairs(form.name == "Kind:spawn" and {} or form.takes) do
      takes[i] = append(takes[i] or {}, forms)
    end
  end
  if called["Kind:spawn"] or called["Kind:ring"] or called["Kind:fan"] or called["Kind:spray"]
    or called["Kind:line"] then
    return arguments.expect_changes(node, receivers, takes[1] or {}, context)
  end
  context.links = called["Stage:go"] and links_of(receivers, callee.object)
  for i, argument in ipairs(node.arguments) do
    local role = called["Stage:go"] and "link" or i == 1 and context.caller
    expect(argument, takes[i] or {}, context, role)
  end
end

-- Whether it has other fields than this, and all of them are those of a kind's objects.
local function is_used_as_an_object(variable, key)
  local is_used = false
  for _, use in ipairs(variable.uses) do
    local other = use.member and use.member.key
    if other and other ~= key then
      is_used = api.members("hz.Body")[other] or survey.parameters.known[other]
      if not is_used then return false end
    end
  end
  return is_used
end

-- Of a value that could not be traced to the API, only a near miss of a name is reported: that of a
-- method, or of a field if the value is a `self` and may be a handler's.
local function check_untraced(node)
  if api.owners_of(node.key) or string[node.key] then return end
  local variable, is_defined = node.object.variable, survey.values[node.key]
  if variable and variable.name == "self" and variable.owner and not variable.owner.is_method then
    local is_lost = not survey.is_read[node.key] and is_used_as_an_object(variable, node.key)
    if not is_defined or is_lost then
      local sets = { { known = api.members "hz.Body", is_open = true }, survey.parameters }
      findings.require_known(node, "Body: unknown field", node.key, sets)
    end
  elseif node.has_colon and not is_defined then
    local sets = { { known = api.methods(), is_open = true } }
    findings.require_known(node, "unknown method", node.key, sets)
  end
end

local function is_hz(node)
  return has(inference.type_of(node) or {}, "class", "hz")
end

local function check_member(node)
  local object = inference.type_of(node.object)
  if survey.state and object and #object == 1 and object[1].plain == "hz.state" then
    return findings.require_known(node, "hz.state: unknown field", node.key, { survey.state })
  elseif not object then
    return check_untraced(node)
  elseif not inference.is_object(object) then
    return
  elseif is_hz(node.object) then
    return findings.require_known(node, "hz: unknown name", node.key, { { known = survey.hz } })
  end
  local sets = {}
  for _, form in ipairs(object) do
    table.insert(sets, { known = api.members(form.class) })
    sets[#sets + 1] = HAS_PARAMETERS[form.class] and (form.parameters or survey.parameters) or nil
  end
  local owner = object[1].class:match("%w+$")
  findings.require_known(node, owner .. ": unknown field", node.key, sets)
  if node.assigned then
    expect(node.assigned, inference.member(object, node.key), { caller = owner }, node.key)
  end
end

-- A game may add to `hz`, or put functions of its own in the place of the API's.
local function note_changes_to_hz(nodes)
  inference.forget()
  for _, node in ipairs(nodes) do
    if node.tag == "index" and node.assigned and is_hz(node.object) then
      survey.replaced[node.key], survey.hz[node.key] = true, true
    end
  end
end

---@param nodes Node[]
---@return Finding[]
return function(nodes)
  note_changes_to_hz(nodes)
  for _ = 1, ROUNDS do
    inference.forget()
    findings.list = {}
    for _, node in ipairs(nodes) do
      if node.tag == "call" then check_call(node) end
      if node.tag == "index" then check_member(node) end
    end
  end
  check_groups(nodes)
  return findings.list
end
