-- Cuts Lua that is known to compile into tokens.

local KEYWORDS = {}
for word in ([[and break do else elseif end false for function goto if in local nil not or repeat
  return then true until while]]):gmatch("%a+") do KEYWORDS[word] = true end

local LONG_SYMBOLS = {}
for symbol in ("... .. == ~= <= >= << >> // ::"):gmatch("%S+") do LONG_SYMBOLS[symbol] = true end

-- Each of these is given where something begins, and returns where it ends.

local function end_of_long_bracket(text, at)
  local level = text:match("^%[(=*)%[", at)
  return level and select(2, text:find("]" .. level .. "]", at, true))
end

local function end_of_quote(text, at)
  local stops = "[\\" .. text:sub(at, at) .. "]"
  at = text:find(stops, at + 1)
  while text:sub(at, at) == "\\" do at = text:find(stops, at + 2) end
  return at
end

-- An exponent's sign is left to pass for an operator, which makes no difference here.
local function end_of_number(text, at)
  return select(2, text:find("^%.?%d[%w.]*", at))
end

local function end_of_symbol(text, at)
  if text:sub(at, at + 2) == "..." then return at + 2 end
  return LONG_SYMBOLS[text:sub(at, at + 1)] and at + 1 or at
end

local function skip_blanks(text, at)
  while true do
    at = text:find("%S", at)
    if not at or text:sub(at, at + 1) ~= "--" then return at end
    at = (end_of_long_bracket(text, at + 2) or text:find("\n", at, true) or #text) + 1
  end
end

---@return string kind, integer last, string? value
local function read_token(text, at)
  local mark = text:match("^[,{}();]", at)
  if mark then return mark, at end
  local word = text:match("^[%a_][%w_]*", at)
  if word then return KEYWORDS[word] and word or "<name>", at + #word - 1, word end
  local last = text:find("^[\"']", at) and end_of_quote(text, at) or end_of_long_bracket(text, at)
  if last then return "<string>", last, load("return " .. text:sub(at, last))() end
  last = end_of_number(text, at)
  if last then return "<number>", last end
  last = end_of_symbol(text, at)
  return text:sub(at, last), last
end

---@class Token
---@field kind string A keyword, a symbol, "<name>", "<string>", "<number>" or "<end>".
---@field value? string
---@field line integer

---@param text string
---@return fun(): Token
return function(text)
  text = text:gsub("\r\n?", "\n")
  local at, line, line_end = 1, 0, 0
  return function()
    at = at and skip_blanks(text, at)
    if not at then return { kind = "<end>", line = line } end
    while line_end < at do
      line, line_end = line + 1, text:find("\n", line_end + 1, true) or math.huge
    end
    local kind, last, value = read_token(text, at)
    at = last + 1
    return { kind = kind, value = value, line = line }
  end
end
