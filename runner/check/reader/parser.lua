-- Lists the expressions of Lua that is known to compile, with each name tied to its variable.
local lexer = require "lexer"

---@class Node
---@field tag "nothing"|"other"|"string"|"name"|"index"|"item"|"call"|"function"|"table"|"either"
---@field file File
---@field line integer
---@field owner? Node The function that it stands in.
---@field value? string Of a string.
---@field variable? Variable Of a name, which a `member` may follow.
---@field object? Node Of an index, which has a constant `key`, or of an item, which has none.
---@field key? string
---@field assigned? Node The value that is assigned to it.
---@field callee? Node Of a call, with its `arguments`. That of a method `has_colon`.
---@field call? Node That it is the callee of.
---@field parameters? Variable[] Of a function, which may be `stored_in` a variable.
---@field fields? {key: string?, value: Node, line: integer}[] Of a table.
---@field has_computed_key? boolean
---@field choices? Node[] Of `a or b`.

---@class Variable
---@field name string
---@field values Node[] All that is assigned to it.
---@field uses Node[]
---@field is_global? boolean
---@field owner? Node Of a parameter: its function, and its `position` there.

local NOTHING, OTHER = { tag = "nothing" }, { tag = "other" }

local function set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do set[word] = true end
  return set
end

local UNARY = set_of "not - # ~"
local BINARY = set_of "+ - * / // % ^ .. & | ~ << >> < <= > >= == ~="
local BLOCK_ENDS = set_of "end else elseif until <end>"

local Parser = {}
Parser.__index = Parser

function Parser:take()
  local token = self.token
  self.token, self.ahead = self.ahead, self.next_token()
  return token
end

function Parser:accept(kind)
  return self.token.kind == kind and self:take()
end

function Parser:add(node, line)
  node.file, node.line, node.owner = self.file, line, self.owner
  self.nodes[#self.nodes + 1] = node
  return node
end

local function assign(variable, value)
  variable.values[#variable.values + 1] = value
  if value.tag == "function" then value.stored_in = variable end
end

function Parser:declare(name, value)
  local variable = { name = name, values = {}, uses = {} }
  self.scope.variables[name] = variable
  if value then assign(variable, value) end
  return variable
end

function Parser:find(name)
  local scope = self.scope
  while scope and not scope.variables[name] do scope = scope.outer end
  if scope then return scope.variables[name] end
  self.globals[name] = self.globals[name]
    or { name = name, values = {}, uses = {}, is_global = true }
  return self.globals[name]
end

function Parser:open_scope()
  self.scope = { variables = {}, outer = self.scope }
end

function Parser:close_scope()
  self.scope = self.scope.outer
end

function Parser:name()
  local token = self:take()
  local node = self:add({ tag = "name", variable = self:find(token.value) }, token.line)
  table.insert(node.variable.uses, node)
  return node
end

function Parser:member(object, has_colon)
  local token = self:take()
  local node = { tag = "index", object = object, key = token.value, has_colon = has_colon }
  if object.variable then object.member = node end
  return self:add(node, token.line)
end

-- From the opening parenthesis on.
function Parser:function_body(is_method)
  local node = { tag = "function", parameters = {}, is_method = is_method }
  self:add(node, self:take().line)
  local names = { is_method and "self" or nil }
  while not self:accept(")") do names[#names + 1] = self:take().value end
  self.owner = node
  self:open_scope()
  for position, name in ipairs(names) do
    local variable = self:declare(name)
    variable.owner, variable.position, node.parameters[position] = node, position, variable
  end
  self:block()
  self:close_scope()
  self.owner = node.owner
  return node
end

function Parser:table()
  local node = self:add({ tag = "table", fields = {} }, self:take().line)
  while not self:accept("}") do
    local field = { line = self.token.line }
    if self:accept("[") then
      field.key = self:expression().value
      node.has_computed_key = node.has_computed_key or not field.key
      self:take()
    elseif self.token.kind == "<name>" and self.ahead.kind == "=" then
      field.key = self:take().value
    end
    self:accept("=")
    field.value = self:expression()
    if field.key or field.value ~= OTHER then table.insert(node.fields, field) end
    local _ = self:accept(",") or self:accept(";")
  end
  return node
end

function Parser:list()
  local list = {}
  repeat list[#list + 1] = self:expression() until not self:accept(",")
  return list
end

function Parser:call(callee)
  local node = self:add({ tag = "call", callee = callee, arguments = {} }, self.token.line)
  if callee.file then callee.call = node end
  if not self:accept("(") then
    node.arguments[1] = self:operand()
  elseif not self:accept(")") then
    node.arguments = self:list()
    self:take()
  end
  return node
end

function Parser:bracket(object)
  local key = self:expression()
  self:take()
  if key.tag ~= "string" then return { tag = "item", object = object } end
  return self:add({ tag = "index", object = object, key = key.value }, key.line)
end

function Parser:suffixed()
  local node
  if self:accept("(") then
    node = self:expression()
    self:take()
  else
    node = self:name()
  end
  while true do
    local kind = self.token.kind
    if kind == "." or kind == ":" then
      node = self:member(node, self:take().kind == ":")
    elseif self:accept("[") then
      node = self:bracket(node)
    elseif kind == "(" or kind == "{" or kind == "<string>" then
      node = self:call(node)
    else
      return node
    end
  end
end

function Parser:operand()
  local kind = self.token.kind
  if kind == "<name>" or kind == "(" then return self:suffixed() end
  if kind == "{" then return self:table() end
  local token = self:take()
  if kind == "<string>" then
    return self:add({ tag = "string", value = token.value }, token.line)
  end
  if kind == "function" then return self:function_body() end
  if UNARY[kind] then self:operand() end
  return (kind == "nil" or kind == "false") and NOTHING or OTHER
end

-- Only `and` and `or` pass an operand on, so the precedence of the others does not matter.
function Parser:expression()
  local choices = {}
  repeat
    local node
    repeat
      node = self:operand()
      while BINARY[self.token.kind] do
        self:take()
        self:operand()
        node = OTHER
      end
    until not self:accept("and")
    choices[#choices + 1] = node
  until not self:accept("or")
  return #choices == 1 and choices[1] or { tag = "either", choices = choices }
end

local function store(target, value)
  target.assigned = value
  if target.variable then assign(target.variable, value) end
end

local STATEMENTS = {}

STATEMENTS["local"] = function(self)
  if self:accept("function") then
    local variable = self:declare(self:take().value)
    return assign(variable, self:function_body())
  end
  local names = {}
  repeat
    names[#names + 1] = self:take().value
    if self:accept("<") then self:take(); self:take() end
  until not self:accept(",")
  local values = self:accept("=") and self:list()
  for i, name in ipairs(names) do self:declare(name, values and (values[i] or OTHER) or NOTHING) end
end

STATEMENTS["function"] = function(self)
  local target = self:name()
  while self.token.kind ~= "(" do target = self:member(target, self:take().kind == ":") end
  store(target, self:function_body(target.has_colon))
end

STATEMENTS["for"] = function(self)
  local names = {}
  repeat names[#names + 1] = self:take().value until not self:accept(",")
  self:take()
  local source = self:list()[1]
  local iterator = source.callee and source.callee.variable
  local is_over_items = iterator and (iterator.name == "ipairs" or iterator.name == "pairs")
  self:take()
  self:open_scope()
  for i, name in ipairs(names) do
    local list = i == 2 and is_over_items and source.arguments[1]
    self:declare(name, list and { tag = "item", object = list } or OTHER)
  end
  self:block()
  self:close_scope()
end

STATEMENTS["if"] = function(self)
  local ending
  repeat
    self:expression()
    self:take()
    ending = self:block()
  until ending ~= "elseif"
  if ending == "else" then self:block() end
end

STATEMENTS["return"] = function(self)
  if not BLOCK_ENDS[self.token.kind] and self.token.kind ~= ";" then self:list() end
end

STATEMENTS["do"] = function(self) self:block() end
STATEMENTS["repeat"] = STATEMENTS["do"]
STATEMENTS["while"] = Parser.expression -- its `do` is then a statement
STATEMENTS["goto"] = Parser.take
STATEMENTS["::"] = function(self) self:take(); self:take() end
STATEMENTS[";"] = function() end
STATEMENTS["break"] = STATEMENTS[";"]

function Parser:statement()
  local rest = STATEMENTS[self.token.kind]
  if rest then
    self:take()
    return rest(self)
  end
  local targets = {}
  repeat targets[#targets + 1] = self:suffixed() until not self:accept(",")
  if self:accept("=") then
    local values = self:list()
    for i, target in ipairs(targets) do store(target, values[i] or OTHER) end
  end
end

-- Takes the word that ends it too, and returns that.
function Parser:block()
  self:open_scope()
  while not BLOCK_ENDS[self.token.kind] do self:statement() end
  local ending = self:take().kind
  if ending == "until" then self:expression() end
  self:close_scope()
  return ending
end

---Adds a file's expressions to `nodes`.
---@param file File
---@param nodes Node[]
---@param globals table<string, Variable> Of all the game's files.
return function(file, nodes, globals)
  local next_token = lexer(file.text)
  setmetatable({
    file = file, nodes = nodes, globals = globals,
    next_token = next_token, token = next_token(), ahead = next_token(),
  }, Parser):block()
end
