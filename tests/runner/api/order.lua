local function keys_by(iterator, state, first)
  local keys = {}
  for key in iterator, state, first do keys[#keys + 1] = key end
  return keys
end

local function same_list(actual, expected)
  same(#actual, #expected)
  for i = 1, #expected do assert(rawequal(actual[i], expected[i]), "they differ at " .. i) end
end

local function shuffled(list, random)
  local copy = table.move(list, 1, #list, 1, {})
  for i = #copy, 2, -1 do
    local other = random:int(1, i)
    copy[i], copy[other] = copy[other], copy[i]
  end
  return copy
end

-- Keys of every type, in the order that the manual gives.
local function ordered_keys()
  local keys = { 1, 2, 3, 4, 5, 7, 100, math.maxinteger, math.mininteger, -1, 0, -math.huge, -0.5,
    0.5, 1e100, "", "\0", "A", "a", "a\0", "long_name_1", "long_name_10", "long_name_2", "\200",
    false, true, assert, print }
  local makers = {
    function() return {} end,
    function() return function() return keys end end,
    function() return coroutine.create(print) end,
    function() return coroutine.wrap(print) end,
    function() return hz.vec2(1, 2) end,
    function() return hz.body { shape = hz.circle(1) } end,
  }
  for i = 1, 60 do
    keys[#keys + 1] = makers[i % #makers + 1]()
    collectgarbage("step") -- so that addresses are used again
  end
  return keys
end

test("pairs and next give keys in one order, however the table was filled", function()
  local all, random = ordered_keys(), hz.random(1)
  for _ = 1, 200 do
    local share, chosen, set = random:float(0, 1.2), {}, {}
    for _, key in ipairs(all) do
      if random:float(0, 1) < share then chosen[#chosen + 1] = key end
    end
    for _, key in ipairs(shuffled(chosen, random)) do set[key] = true end
    same_list(keys_by(pairs(set)), chosen)
    same_list(keys_by(next, set), chosen)
    for _ = 1, math.min(#chosen, 5) do
      local at = random:int(1, #chosen)
      assert(rawequal(next(set, chosen[at]), chosen[at + 1]))
    end
  end
end)

test("keys may be removed during a loop", function()
  for _, walk in ipairs { pairs, function(t) return next, t end } do
    local set, seen = { 1, 2, 3, a = 4, b = 5, c = 6, d = 7 }, {}
    for key, value in walk(set) do
      seen[#seen + 1] = value
      set[key], set[2], set.c = nil, nil, nil
    end
    same(seen, "1 3 4 5 7")
    same(next(set), nil)
  end
end)

test("pairs passes over keys that are added, and sees values that change", function()
  local set, seen = { a = 1, c = 2 }, {}
  for key, value in pairs(set) do
    seen[#seen + 1] = value
    set[key .. "b"], set.c = 0, 3
  end
  same(seen, "1 3")
end)

test("loops over one table may nest, and one that was left hides no new key", function()
  local set, seen = { a = 1, b = 2, c = 3 }, {}
  for outer in next, set do
    for inner in next, set do seen[#seen + 1] = outer .. inner end
  end
  same(seen, "aa ab ac ba bb bc ca cb cc")
  next(set, "a")
  set.bb = 4
  same(keys_by(next, set), "a b bb c")
end)

test("a loop that was left keeps no key of a weak table alive", function()
  local weak = setmetatable({ a = 1, b = 2, [{}] = 3 }, { __mode = "k" })
  next(weak, "a")
  collectgarbage()
  same(keys_by(pairs(weak)), "a b")
end)

test("__pairs is honoured", function()
  same(keys_by(pairs(setmetatable({}, { __pairs = function() return ipairs { 5, 6 } end }))), "1 2")
  fails("table expected, got nil", function() pairs(nil) end)
end)

test("table.sort agrees with a stable insertion sort", function()
  local random = hz.random(2)
  for count = 0, 150, 5 do
    local items, expected = {}, {}
    for i = 1, count do
      items[i] = { rank = random:int(1, 9) }
      local at = i
      while at > 1 and expected[at - 1].rank > items[i].rank do at = at - 1 end
      table.insert(expected, at, items[i])
    end
    table.sort(items, function(a, b) return a.rank < b.rank end)
    same_list(items, expected)
  end
end)

test("a sort that fails leaves the list as it was", function()
  local list = { 3, 2, 1, "x" }
  fails("attempt to compare", function() table.sort(list) end)
  same(list, "3 2 1 x")
  list[4] = 0
  table.sort(list)
  same(list, "0 1 2 3")
end)

test("of several misspelt fields the first in order is named", function()
  fails("'a_1'", function() hz.body { z_1 = 1, m_1 = 1, a_1 = 1, b_1 = 1, y_1 = 1 } end)
end)

test("the tables that an object gets of its kind are made in the order of their names", function()
  local object = hz.kind { parameters = { d = {}, b = {}, e = {}, a = {}, c = {} } }:spawn()
  local names, seen = {}, {}
  for name in ("abcde"):gmatch "." do names[object[name]] = name end
  for _, name in pairs(names) do seen[#seen + 1] = name end
  same(seen, "a b c d e")
end)

test("what is saved comes back the same", function()
  local random = hz.random(3)
  for _ = 1, 300 do
    local bytes = string.pack("j", random:int(math.mininteger, math.maxinteger))
    local number, whole = string.unpack("d", bytes), string.unpack("j", bytes)
    if number == number then
      hz.save("kept", { [bytes] = { number, whole, whole + 0.0 } })
      local back = hz.saved("kept")[bytes]
      assert(back[1] == number and back[2] == whole and math.type(back[3]) == "float")
    end
  end
end)
