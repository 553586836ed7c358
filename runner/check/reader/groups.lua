-- A handler for a group that nothing is in is no error in play: it is just never called.
local findings = require "findings"
local survey = require "survey"

local HANDLERS = {
  "on_hit", "on_graze", "on_clash", "on_contact", "on_contact_stay", "on_contact_end", "on_enter",
  "on_leave",
}

---Adds the groups that an expression names.
---@param value Node
---@param groups table<string, boolean>
---@return boolean is_plain False if it may put a name together.
local function add_groups(value, groups)
  if value.tag == "string" then groups[value.value] = true end
  for _, field in ipairs(value.fields or {}) do
    if not add_groups(field.value, groups) then return false end
  end
  return value.tag ~= "other" and value.tag ~= "call"
end

---Reports a key that is no string anywhere in the game, and is near to a group.
---@param nodes Node[]
return function(nodes)
  local groups, strings = { default = true }, { default = true }
  for _, value in ipairs(survey.values.group or {}) do
    if not add_groups(value, groups) then return end
  end
  for _, node in ipairs(nodes) do
    if node.tag == "string" then strings[node.value] = true end
  end
  for _, handler in ipairs(HANDLERS) do
    for _, value in ipairs(survey.values[handler] or {}) do
      for _, field in ipairs(value.fields or {}) do
        local meant = field.key and not strings[field.key] and findings.nearest(field.key, groups)
        if meant then
          local cause = "%s: nothing is in the group '%s'; did you mean '%s'?"
          findings.add(value.file, field.line, cause:format(handler, field.key, meant))
        end
      end
    end
  end
end
