-- The game that plays the tests of `suite` in turn, each in a world cleared of the last one's.

local tests, swarms = {}, {}

local function test(name, run)
  tests[#tests + 1] = { name = name, run = run }
end

local function step(frames)
  for _ = 1, frames or 1 do coroutine.yield() end
end

local function near(actual, expected, tolerance)
  local gap = type(expected) == "number" and math.abs(actual - expected)
    or (actual - expected):length()
  if gap ~= gap or gap > (tolerance or 1e-4) then
    local wanted = type(expected) == "table" and hz.vec2(expected[1], expected[2]) or expected
    error(("%s is not near %s"):format(actual, wanted), 2)
  end
end

local function same(actual, expected)
  if type(actual) == "table" and type(expected) == "string" then
    actual = table.concat(actual, " ")
  end
  if actual ~= expected then error(("%s is not %s"):format(actual, expected), 2) end
end

local function fails(part, action)
  local ok, message = pcall(action)
  if ok or not message:find(part, 1, true) then
    error(("wanted an error with '%s', got: %s"):format(part, message), 2)
  end
end

local make_swarm = hz.swarm
function hz.swarm(def)
  swarms[#swarms + 1] = make_swarm(def)
  return swarms[#swarms]
end

local function clear_world()
  for _, body in ipairs(hz.world:bodies()) do body:destroy() end
  for _, swarm in ipairs(swarms) do
    if swarm.exists then swarm:destroy() end
  end
  local world = hz.world
  world.gravity, world.substeps, world.frame_time = { 0, 0 }, 4, 1
  hz.view.zoom, hz.view.offset = 1, { 0, 0 }
  step()
end

local function play_tests(game)
  local failed = 0
  for _, case in ipairs(tests) do
    local ok, message = pcall(case.run, game)
    if not ok then
      failed = failed + 1
      print(("FAILED: %s\n  %s"):format(case.name, message))
    end
    clear_world()
  end
  print(("%d passed, %d failed"):format(#tests - failed, failed))
  hz.quit()
end

suite(test, step, near, same, fails)
return hz.game { on_frame = coroutine.wrap(play_tests) }
