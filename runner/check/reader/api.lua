-- The `hz` table and its classes, as runner/annotations describes them.

---One of the things that a value may be. A type is a list of these, or nil if it is not known.
---@class Form
---@field class? string With the `parameters` that it has beside its members, if those are known.
---@field item? Form[] Of a list.
---@field value? Form[] Of a table by names.
---@field takes? Form[][] Of a function, with what it `gives`, and its `name` if it is the API's.
---@field word? string A string that is one of a few.
---@field plain? string Any other type, or an alias that the rules know by its name.

local api = {}

local KEPT_ALIASES = { ["hz.Action"] = true, ["hz.Key"] = true, ["hz.Placement"] = true }

local aliases, classes, methods = {}, {}, {}

function api.append(forms, more)
  return table.move(more, 1, #more, #forms + 1, forms)
end

---Whether one of the forms has this value, as in `has(forms, "class", "hz.Body")`.
function api.has(forms, part, value)
  for _, form in ipairs(forms) do
    if form[part] == value then return true end
  end
  return false
end

-- Splits at a separator that is within no brackets.
local function split(text, separator)
  local parts, depth, start = {}, 0, 1
  for at, mark in text:gmatch("()([%p ])") do
    depth = depth + (mark:find("[(<{[]") and 1 or mark:find("[])>}]") and -1 or 0)
    if depth == 0 and mark == separator then
      parts[#parts + 1], start = text:sub(start, at - 1), at + 1
    end
  end
  parts[#parts + 1] = text:sub(start)
  return parts
end

local parse_type

local function parse_forms(text)
  local list, parameters = text:match("^(.*)%[%]$"), text:match("^fun(%b())")
  if parameters then
    local takes = {}
    for i, parameter in ipairs(split(parameters:sub(2, -2), ",")) do
      takes[i] = parse_type(parameter:match(": (.*)") or "any")
    end
    return { { takes = takes } }
  end
  if list then return { { item = parse_type(list:match("^%((.*)%)$") or list) } } end
  if text:find("^table<") then return { { value = parse_type(text:match(", (.*)>$")) } } end
  if text:find('^"') then return { { word = text:sub(2, -2) } } end
  if aliases[text] and not KEPT_ALIASES[text] then return parse_type(aliases[text]) end
  return { classes[text] and { class = text } or { plain = text } }
end

local parsed = {}

---@param text string Such as "hz.Body|string[]", which a description may follow.
---@return Form[]
function parse_type(text)
  if not parsed[text] then
    local forms = {}
    for _, choice in ipairs(split(split(text, " ")[1], "|")) do
      api.append(forms, parse_forms((choice:gsub("%?$", ""))))
    end
    parsed[text] = forms
  end
  return parsed[text]
end

local function declare_class(name, parents)
  classes[name] = classes[name] or { parents = {}, fields = {}, functions = {} }
  for parent in parents:gmatch("[%w.]+") do table.insert(classes[name].parents, parent) end
  return classes[name]
end

---Takes the text of all the annotations.
function api.learn(text)
  local class_name, signature = nil, { takes = {} }
  for line in text:gmatch("[^\n]+") do
    local bare = line:gsub("class %(%a+%)", "class")
    local tag, name, rest = bare:match("^%-%-%-@(%a+) (%S+) ?(.*)")
    local owner, method = line:match("^function (%w+)[.:]([%w_]+)")
    if tag == "class" then
      class_name = name:match("[%w.]+")
      declare_class(class_name, rest)
    elseif tag == "field" and name:find("^%a") then
      classes[class_name].fields[name:match("[%w_]+")] = rest
    elseif tag == "alias" then
      aliases[name] = rest
    elseif tag == "param" then
      table.insert(signature.takes, rest)
    elseif tag == "return" then
      signature.gives = signature.gives or name .. " " .. rest
    elseif method then
      signature.name = line:match("^function ([%w.:_]+)")
      declare_class(owner == "hz" and owner or "hz." .. owner, "").functions[method] = signature
      signature, methods[method] = { takes = {} }, methods[method] or owner ~= "hz" or nil
    end
  end
end

local function parse_signature(signature)
  local form = { name = signature.name, takes = {} }
  for i, text in ipairs(signature.takes) do form.takes[i] = parse_type(text) end
  form.gives = signature.gives and parse_type(signature.gives)
  return { form }
end

---The types of a class's fields and methods, by name.
---@return table<string, Form[]>
function api.members(name)
  local class = classes[name]
  if not class.members then
    class.members = {}
    for _, parent in ipairs(class.parents) do
      for key, forms in pairs(api.members(parent)) do class.members[key] = forms end
    end
    for key, text in pairs(class.fields) do class.members[key] = parse_type(text) end
    for key, signature in pairs(class.functions) do
      class.members[key] = parse_signature(signature)
    end
  end
  return class.members
end

---The names of the methods of all classes.
---@return table<string, boolean>
function api.methods()
  return methods
end

local owners

---The type of whatever has a member of this name, or nil if nothing has.
---@return Form[]?
function api.owners_of(member)
  if not owners then
    owners = {}
    for name in pairs(classes) do
      for key in pairs(name:find("^hz%.") and not name:find("Def$") and api.members(name) or {}) do
        owners[key] = owners[key] or {}
        table.insert(owners[key], { class = name })
      end
    end
  end
  return owners[member]
end

return api
