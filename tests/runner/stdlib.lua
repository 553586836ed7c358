-- Compares the functions that the runner replaces with Lua's own.
local own_math, own_coroutine, own_string = ...
local random = hz.random(5)

local function show(ok, ...)
  local parts = table.pack(...)
  for i = 1, parts.n do parts[i] = ("%q"):format(parts[i]) end
  return ok and table.concat(parts, ", ") or "an error"
end

local function draw(pieces, most)
  local text = ""
  for _ = 1, random:int(0, most) do text = text .. pieces[random:int(1, #pieces)] end
  return text
end

local function all_matches(gmatch, ...)
  local found = {}
  for a, b in gmatch(...) do found[#found + 1] = show(true, a, b) end
  return table.concat(found, ";")
end

local LETTERS = { "a", "a", "b", "B", "1", " ", "(", ")", "]", "-", "^", "%", "\0", "\200" }
local PIECES = { "a", "b", ".", ".", "*", "+", "-", "?", "(", ")", "()", "(.)", "(a*)", "(.-)", "^",
  "$", "%a", "%A", "%d", "%s", "%u", "%w", "%p", "%z", "%(", "%", "%1", "%2", "%0", "%b()", "%baa",
  "%b", "%f[%w]", "%f[^a]", "%f", "[ab]", "[^a]", "[]]", "[^]]", "[a-]", "[%d-b]", "[1-a]", "[%]]",
  "[", "]", "\0" }
local TEMPLATES = { "x", "%0", "%1", "%2", "%%", "%", "" }
local ANSWERS = { { a = "A", b = false, [1] = 7 }, function(a, b) return b or a == "b" and a end }

for _ = 1, 20000 do
  local subject, pattern, start = draw(LETTERS, 10), draw(PIECES, 5), random:int(-12, 12)
  local replacement = ANSWERS[random:int(1, 4)] or draw(TEMPLATES, 2)
  local function compare(name, call)
    local ours, theirs = show(pcall(call, string[name])), show(pcall(call, own_string[name]))
    assert(ours == theirs,
      ("%s of %q in %q: %s, not %s"):format(name, pattern, subject, ours, theirs))
  end
  compare("find", function(find) return find(subject, pattern, start) end)
  compare("find", function(find) return find(subject, pattern, start, true) end)
  compare("match", function(match) return match(subject, pattern) end)
  compare("gmatch", function(gmatch) return all_matches(gmatch, subject, pattern, start) end)
  compare("gsub", function(gsub) return gsub(subject, pattern, replacement) end)
  compare("gsub", function(gsub) return gsub(subject, pattern, replacement, start) end)
end
assert(string.match(("ab"):rep(40), ("(a)."):rep(20) .. "$") == "a", "a long pattern")
assert(string.gsub(123, 2, 4) == "143", "numbers as text")

local function agree(name, ...)
  local ours, theirs = math[name](...), own_math[name](...)
  local is_near = math.abs(ours - theirs) <= math.max(math.abs(theirs) * 7e-16, 1e-323)
  assert(ours == theirs or is_near or (ours ~= ours and theirs ~= theirs),
    ("%s(%s) is %a, not %a"):format(name, show(true, ...), ours, theirs))
end

for _ = 1, 5000 do
  local x = own_math.exp(random:float(-740, 709))
  agree("exp", random:float(-750, 715))
  agree("exp", random:float(-1, 1))
  agree("log", x)
  agree("log", random:float(0.5, 2))
  agree("log", x, random:int(2, 10))
end
for _, x in ipairs { 0, 1, -1, 5e-324, math.huge, -math.huge, 0 / 0 } do
  agree("exp", x)
  agree("log", x)
  agree("log", x, 2)
end
for power = 0, 18 do assert(math.log(tonumber("1e" .. power), 10) == power, "a power of ten") end

local function story(library)
  local told = {}
  local function tell(...) told[#told + 1] = show(true, ...) end
  local function closing(name) return setmetatable({}, { __close = function() tell(name) end }) end
  local outer
  outer = library.create(function(...)
    tell(library.resume(outer))
    tell(library.wrap(function() return library.resume(outer) end)())
    tell((pcall(library.close, outer)))
    local _ <close> = closing "outer"
    tell(library.yield(...))
    error(7)
  end)
  for _ = 1, 3 do tell(library.resume(outer, 1, nil)) end
  tell(library.close(outer))
  tell(library.close(outer))
  tell(library.resume(outer))
  local wrapped = library.wrap(function(x)
    local _ <close> = closing "wrapped"
    error(library.yield(x + 1))
  end)
  for i = 1, 3 do tell(pcall(wrapped, i)) end
  return table.concat(told, "\n")
end
assert(story(coroutine) == story(own_coroutine), story(coroutine))
