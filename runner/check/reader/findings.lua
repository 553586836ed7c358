-- What has been found wrong.
local survey = require "survey"

local findings = {}

---@class Finding
---@field file File
---@field line integer
---@field cause string
---@field subject string A part of the cause, which the same fault would have in an error too.

---@type Finding[]
findings.list = {}

---@type fun(word: string, known: table<string, any>): string?
findings.nearest = nil

function findings.add(file, line, cause, subject)
  local finding = { file = file, line = line, cause = cause, subject = subject or cause }
  table.insert(findings.list, finding)
end

local function merge(sets)
  local known, is_open = {}, false
  for _, set in ipairs(sets) do
    for name in pairs(set.known) do known[name] = true end
    is_open = is_open or set.is_open
  end
  return known, is_open
end

local function is_written_elsewhere(name, place)
  return (survey.mentions[name] or 0) > (survey.may_declare(place) and 1 or 0)
end

---Reports a name that is in none of the sets. If the game may compute names for one of them, only
---a near miss counts, and only if the game does not write it elsewhere.
---@param place {file: File, line: integer, tag: string?}
---@param what string Such as "hz.body: unknown field".
---@param sets Names[]
function findings.require_known(place, what, name, sets)
  for _, set in ipairs(sets) do
    if set.known[name] ~= nil then return end
  end
  local known, is_open = merge(sets)
  local suggestion = findings.nearest(name, known)
  if is_open and (not suggestion or is_written_elsewhere(name, place)) then return end
  local advice = suggestion and ("; did you mean '%s'?"):format(suggestion) or ""
  local subject = ("%s '%s'"):format(what:match("unknown.*"), name)
  findings.add(place.file, place.line, ("%s '%s'%s"):format(what, name, advice), subject)
end

---Reports the error, if any, of loading the file that a string names. Within a pcall the game may
---be asking whether there is one.
---@param node Node
function findings.require_file(node, load_file)
  local owner = node.owner
  while owner and not owner.is_protected do owner = owner.owner end
  local ok, message = pcall(load_file, node.value)
  if not ok and not owner then
    message = message:gsub("^check/reader/%a+%.lua:%d+: ", "") -- the line that called the API
    findings.add(node.file, node.line, message, message:match(": (.*)"))
  end
end

return findings
