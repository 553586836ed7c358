-- Reads the source of a game for the mistakes that show only when its functions run. It reports
-- what is certain to fail, and keeps quiet where it cannot tell.
local api = require "api"
local findings = require "findings"
local parse = require "parser"
local apply_rules = require "rules"
local survey = require "survey"

local MAX_FOLDER_DEPTH = 6

---@class File
---@field name string As messages name it.
---@field text string
---@field order integer

---What the program lends. With these and with `hz`, paths count from the game's folder.
---@class Tools
---@field annotations string
---@field nearest fun(word: string, known: table<string, any>): string?
---@field find_module fun(name: string): string? Its path, or nil for a built-in one; or an error.
---@field read_text fun(path: string): string?, string?, integer? Or else a cause and its line.
---@field list fun(folder: string): table<string, boolean>?

---What is known from running the game's declarations. Each table is a set of names.
---@class Declared
---@field folder string
---@field main string The path of its main file.
---@field text string Of that.
---@field is_a_folder boolean Every Lua file in it is the game's.
---@field paths table<string, boolean> Of the files that were asked for.
---@field failure? string
---@field hz table<string, boolean>
---@field actions table<string, boolean>
---@field parameters table<string, boolean>
---@field links table<string, boolean>
---@field state? table<string, boolean>

local tools, declared
local nodes, globals, files, file_count = {}, {}, {}, 0

---@return string? text, string? cause, integer? line
local function read_valid_text(path, text)
  if not text then
    local ok, result, cause, line = pcall(tools.read_text, path)
    if not ok then return nil, result end
    if not result then return nil, cause, line end
    text = result
  end
  local _, message = load(text, "=")
  if not message then return text end
  local line, cause = message:match("^:(%d+): (.*)")
  return nil, cause or message, tonumber(line)
end

local function add_file(path, text)
  if files[path] then return end
  file_count = file_count + 1
  local file = { name = declared.folder .. path, order = file_count }
  files[path] = file
  local cause, line
  text, cause, line = read_valid_text(path, text)
  if cause then
    findings.add(file, line or 1, cause)
  elseif not text:find("^%-%-%-@meta") then
    file.text = text
    parse(file, nodes, globals)
  end
end

-- A folder with a main.lua of its own is another game.
local function add_folder(folder, depth)
  local entries = depth <= MAX_FOLDER_DEPTH and tools.list(folder)
  if not entries or (depth > 0 and entries["main.lua"]) then return end
  for name in pairs(entries) do
    if name:find("%.lua$") then
      add_file(folder .. name)
    else
      add_folder(folder .. name .. "/", depth + 1)
    end
  end
end

local function add_module(name)
  local path = tools.find_module(name)
  if path then add_file(path) end
end

-- The list grows meanwhile, by the modules that are found.
local function follow_requires()
  for _, node in ipairs(nodes) do
    local first = node.tag == "call" and node.arguments[1]
    local variable = first and node.callee.variable
    local name = variable and variable.is_global and #variable.values == 0 and variable.name
    if (name == "pcall" or name == "xpcall") and first.tag == "function" then
      first.is_protected = true
    elseif name == "require" and first.tag == "string" then
      findings.require_file(first, add_module)
    end
  end
end

local function precedes(a, b)
  if a.file ~= b.file then return a.file.order < b.file.order end
  return a.line < b.line
end

-- The failure of the declarations is left out if it has been found here too, at its exact line.
local function write_report(list)
  table.sort(list, precedes)
  local lines, seen, failure = {}, {}, declared.failure
  for _, finding in ipairs(list) do
    local line = ("%s:%d: %s"):format(finding.file.name, finding.line, finding.cause)
    if failure and failure:sub(1, #line) == line then
      line, failure = failure:match("[^\n]*"), nil
    elseif failure and failure:find(finding.subject, 1, true) then
      failure = nil
    end
    if not seen[line] then lines[#lines + 1], seen[line] = line, true end
  end
  if failure then table.insert(lines, 1, failure) end
  return table.concat(lines, "\n")
end

---@param lent Tools
---@param game Declared
---@return string report Empty if all is well.
return function(lent, game)
  tools, declared, findings.nearest = lent, game, lent.nearest
  api.learn(tools.annotations)
  add_file(game.main, game.text)
  for path in pairs(game.paths) do
    if path:find("%.lua$") then add_file(path) end
  end
  if game.is_a_folder then add_folder("", 0) end
  follow_requires()
  local list = findings.list -- of the files themselves
  survey.take(nodes, game)
  return write_report(api.append(list, apply_rules(nodes)))
end
