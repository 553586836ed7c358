-- Returns the differences between the annotations and the bindings. What can be read of a class X
-- is annotated as hz.X, and what can be given to its constructor as hz.XDef.
local text, classes, describe = ...

local members, parents = { hz = {} }, {}
local current
for line in text:gmatch("[^\n]+") do
  local class, rest = line:gsub("class %(%a+%)", "class"):match("^---@class ([%w.]+)(.*)")
  local field, optional = line:match("^---@field ([%w_]+)(%??)")
  local owner, method = line:match("^function (%w+)[.:]([%w_]+)")
  if class then
    current, members[class] = class, members[class] or {}
    parents[class] = (parents[class] or "") .. rest -- several files may add to a class
  elseif field then
    members[current][field] = current:find("Def$") and optional == "" and " (required)" or ""
  elseif method then
    members[owner == "hz" and owner or "hz." .. owner][method] = "()"
  end
end

local annotated, bound, is_a_part = {}, {}, {}

local function annotate(class, from)
  for name, mark in pairs(members[from]) do annotated[class .. "." .. name .. mark] = class end
  for parent in parents[from]:gmatch("[%w.]+") do
    is_a_part[parent] = true
    annotate(class, parent)
  end
end

-- A class with no member of its own only joins its parents.
for class, own in pairs(members) do
  if next(own) then annotate(class, class) end
end

local function bind(class, member)
  bound[class .. "." .. member] = true
  is_a_part[class] = nil
end

for name, value in pairs(hz) do bind("hz", name .. (type(value) == "function" and "()" or "")) end
for class, rows in pairs(classes) do
  for name, row in pairs(rows) do
    local method, readable, given, required = describe(row)
    if method or readable then bind("hz." .. class, name .. (method and "()" or "")) end
    if given and class ~= "World" then -- the world shares its rows with the game, which makes it
      bind("hz." .. class:gsub("Def$", "") .. "Def", name .. (required and " (required)" or ""))
    end
  end
end

local faults = {}
for member in pairs(bound) do
  if not annotated[member] then faults[#faults + 1] = member .. " is not annotated" end
end
for member, class in pairs(annotated) do
  if not bound[member] and not is_a_part[class] then
    faults[#faults + 1] = member .. " is not bound"
  end
end
for name in text:gmatch("hz%.%u%w+") do
  if not members[name] and not text:find("---@alias " .. name .. " ", 1, true) then
    faults[#faults + 1] = name .. " is not declared"
  end
end
table.sort(faults)
return table.concat(faults, "\n")
