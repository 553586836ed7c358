test("vectors add, scale and compare", function()
  local v = hz.vec2(3, 4)
  same(v + { 1, 2 }, hz.vec2(4, 6))
  same({ x = 1, y = 2 } - v, hz.vec2(-2, -2))
  same(2 * v, v * 2)
  same(-v / 2, hz.vec2(-1.5, -2))
  same(v:length(), 5)
  same(v:dot { 2, 1 }, 10)
  same(v:cross { 2, 1 }, -5)
  same(v:normalize(), hz.vec2(0.6, 0.8))
  same(hz.vec2(0, 0):normalize(), hz.vec2(0, 0))
  same(tostring(v), "(3.0, 4.0)")
end)

test("a positive angle turns +x towards +y", function()
  near(hz.vec2(2, 0):rotate(math.pi / 2), { 0, 2 }, 1e-12)
  near(hz.from_angle(math.pi / 6, 2), { math.sqrt(3), 1 }, 1e-12)
  near(hz.vec2(-1, -1):angle(), -0.75 * math.pi, 1e-12)
end)

test("a vector cannot be changed in part, which would be lost", function()
  local body = hz.body { shape = hz.circle(1) }
  fails("x can be read, but not changed", function() body.position.x = 3 end)
end)

test("the elementary functions obey their identities", function()
  local random = hz.random(1)
  for _ = 1, 200 do
    local angle = random:float(-1.5, 1.5)
    local sine, cosine = math.sin(angle), math.cos(angle)
    near(sine * sine + cosine * cosine, 1, 1e-14)
    near(math.atan(sine, cosine), angle, 1e-14)
    near(math.atan(math.tan(angle)), angle, 1e-14)
    near(math.asin(sine), angle, 1e-13)
    near(math.acos(sine), math.pi / 2 - angle, 1e-13)
  end
  near(hz.pow(2, 0.5), math.sqrt(2), 1e-14)
end)

test("random numbers are SplitMix64's, and start from seed 0", function()
  same(math.random(0), math.mininteger + 0xE220A8397B1DCDAF)
  math.randomseed(7)
  local stream = hz.random(7)
  for _ = 1, 20 do same(math.random(3, 900), stream:int(3, 900)) end
end)

test("random numbers fill their ranges evenly", function()
  local counts, sum = { 0, 0, 0, 0, 0, 0 }, 0
  for _ = 1, 6000 do
    local face, unit = math.random(6), math.random()
    counts[face] = counts[face] + 1
    assert(unit >= 0 and unit < 1)
    sum = sum + unit
  end
  for _, count in ipairs(counts) do near(count, 1000, 120) end
  near(sum / 6000, 0.5, 0.02)
  fails("is empty", function() math.random(2, 1) end)
end)

test("colours take every form and read back as one", function(game)
  for given, expected in pairs {
    ["#F80"] = "#ff8800", ["#f808"] = "#ff880088", ["#123456"] = "#123456",
    ["#12345678"] = "#12345678", [{ 1, 0.2, 0 }] = "#ff3300", [{ 0, 0, 1, 0.2 }] = "#0000ff33",
  } do
    game.background = given
    same(game.background, expected)
  end
  for _, bad in ipairs { "", "#", "#12", "#12345", "123456", "#gggggg", "#123\0", 7 } do
    fails("must be a colour", function() game.background = bad end)
  end
  fails("background[1] must be from 0 to 1", function() game.background = { 255, 0, 0 } end)
end)

test("hues run from red through green and blue", function()
  same(hz.hsv(0, 1, 1), "#ff0000")
  same(hz.hsv(1 / 6, 1, 1), "#ffff00")
  same(hz.hsv(1 / 3, 1, 0.2), "#003300")
  same(hz.hsv(-1 / 3, 0.8, 1, 0), "#3333ff00")
end)

test("nothing reaches files, the system or compiled code", function()
  for _, name in ipairs { "io", "os", "debug", "package", "dofile", "loadfile" } do
    same(_G[name], nil)
  end
  same(string.dump, nil)
  same(load("return 1 + 1")(), 2)
  same(load("return x", "chunk", "t", { x = 5 })(), 5)
  assert(select(2, load("\27Lua", "chunk", "b")):find("attempt to load a binary chunk"))
  same(getmetatable(hz.world), "World")
end)

test("nil takes an outline away", function()
  local body = hz.body { shape = hz.circle(1), outline = "#fff" }
  body.outline = nil
  same(body.outline, "#00000000")
end)

test("a given table inherits from tables, but runs no function", function()
  local base = setmetatable({ angle = 2 }, { __index = { angle = 3, friction = 0.25 } })
  local body = hz.body(setmetatable({ shape = hz.circle(1) }, { __index = base }))
  same(body.angle, 2)
  same(body.friction, 0.25)
  local sly = setmetatable({}, { __index = function() body:destroy() end })
  fails("the __index of a table", function() body.position = sly end)
  fails("__index", function() hz.swarm(sly) end)
  same(body.exists, true)
  local circle = {}
  fails("at most 100 deep", function() hz.body(setmetatable(circle, { __index = circle })) end)
end)
