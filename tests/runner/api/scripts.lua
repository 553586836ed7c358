local function with_emitter(def, action)
  def.swarm = def.swarm or hz.swarm { arena = false }
  local emitter = hz.emitter(def)
  action(emitter, def.swarm)
  if emitter.exists then emitter:destroy() end
end

local SPIRAL = [[<bulletml><action label="top"><repeat><times>4</times><action>
  <fire><direction type="sequence">90</direction><speed>1+$rank+$rand</speed>
    <bullet label="red"/></fire>
</action></repeat></action></bulletml>]]

test("an emitter fires at its target, and all that it was given reads back", function()
  local script = hz.script "routine go(n) { fire speed n + rank + random + user_data; wait 9 }"
  local def = {
    script = script, routine = "go", arguments = { 2 }, position = { 10, 10 }, target = { 40, 50 },
    rank = 0.5, fixed_random = 1.5, user_data = 1, seed = 3, direction = 1, speed = 2,
  }
  with_emitter(def, function(emitter, swarm)
    step()
    near(swarm:bullets()[1].velocity, { 3, 4 })
    near(emitter.position, { 10 + 2 * math.cos(1), 10 + 2 * math.sin(1) })
    near(emitter.velocity, { 2 * math.cos(1), 2 * math.sin(1) })
    for _, name in ipairs { "script", "routine", "arguments", "swarm", "rank", "seed", "speed" } do
      same(emitter[name], def[name])
    end
    near(emitter.direction, 1)
    same(emitter.progress, "running")
    same(hz.world.emitter_count, 1)
  end)
end)

test("its target, rank and place can change", function()
  with_emitter({ script = "repeat { fire speed rank; wait 1 }" }, function(emitter, swarm)
    local player = hz.body { type = "static", position = { 5, 100 } }
    emitter.target, emitter.rank, emitter.position = player, 3, { 5, 5 }
    step()
    same(emitter.target, player)
    emitter.target = { 0, 5 }
    step()
    near(swarm:bullets()[1].velocity, { 0, 3 })
    near(swarm:bullets()[2].velocity, { -3, 0 })
    fails("speed can be read, but not changed", function() emitter.speed = 1 end)
  end)
end)

test("a script moves its body along a pattern, and ends with it", function()
  local boss = hz.body { type = "kinematic", position = { 100, 100 } }
  local script = hz.script { text = "follow swoop scaled -1, 1", patterns = { swoop = "(2,1,5)" } }
  local emitter = hz.emitter { script = script, body = boss }
  step(8)
  near(boss.position, { 90, 105 })
  same(emitter.body, boss)
  boss:destroy()
  same(emitter.exists, false)
  fails("stale", function() return emitter.rank end)
end)

test("signals reach their handlers, also from bullets whose emitter is gone", function()
  local heard = {}
  local def = {
    script = "signal a, 7; signal ignored; fire user_data 5, with { wait 3; signal b }",
    transient = true,
    on_signal = {
      a = function(_, signal) heard[#heard + 1] = signal.name .. signal.value end,
      b = function(emitter, signal)
        heard[#heard + 1] = signal.user_data .. tostring(emitter.exists)
        signal.bullet:destroy()
      end,
    },
    on_end = function(_, signal) heard[#heard + 1] = signal.progress end,
  }
  with_emitter(def, function(emitter, swarm)
    step()
    same(#hz.world:signals(), 3)
    same(hz.world:signals()[2].emitter, emitter)
    step(5)
    same(heard, "a7.0 finished 5false")
    same(swarm.count, 0)
  end)
end)

test("a handler may start the next phase", function()
  local phases = 0
  local function next_phase()
    phases = phases + 1
    if phases < 9 then hz.emitter { script = "wait 1", transient = true, on_end = next_phase } end
  end
  next_phase()
  next_phase()
  step(20)
  same(phases, 10)
end)

test("BulletML runs, with its labels as swarms", function()
  local script, reds = hz.bulletml { text = SPIRAL, speed = 2 }, hz.swarm { arena = false }
  same(script.swarm_names, "red")
  local def = { script = script, swarms = { red = reds }, rank = 1, fixed_random = 0.5 }
  def.target = { 0, 9 }
  with_emitter(def, function(emitter, swarm)
    near(emitter.direction, math.pi / 2)
    step()
    same(swarm.count, 0)
    near(reds:bullets()[1].velocity, { 0, 5 })
    near(reds:bullets()[2].velocity, { -5, 0 })
  end)
end)

test("a followed bullet lasts while others come and go, and can run a script", function()
  local swarm = hz.swarm {}
  swarm:ring { count = 9, position = { 50, 50 }, lifetime = 1 }
  local kept = swarm:spawn { position = { 50, 50 }, velocity = { 1, 0 } }:follow()
  local lost = swarm:spawn { position = { 50, 50 } }
  step(2)
  fails("call its follow()", function() return lost.position end)
  near(kept.position, { 52, 50 })
  same(kept, swarm:bullets()[1])
  same(kept == swarm:bullets()[2], false)
  hz.emitter { script = "turn 90deg; wait 2; fire relative; vanish", bullet = kept }
  step(2)
  near(kept.position, { 52, 52 })
  step()
  same(kept.exists, false)
  same(swarm.count, 2)
  fails("it is gone", function() kept:destroy() end)
end)

test("homing turns a swarm's bullets until it is taken away", function()
  local swarm = hz.swarm { homing = { target = { 100, 500 }, turn_rate = 0.25 } }
  local bullet = swarm:spawn { position = { 100, 100 }, velocity = { 2, 0 } }:follow()
  step(2)
  near(bullet.velocity, { 2 * math.cos(0.5), 2 * math.sin(0.5) })
  near(swarm.homing.target, { 100, 500 })
  swarm.homing = nil
  step(2)
  near(bullet.velocity, { 2 * math.cos(0.5), 2 * math.sin(0.5) })
  same(swarm.homing, nil)
  fails("turn_rate", function() swarm.homing = { target = { 0, 0 } } end)
end)

test("the fields of a swarm's homing can be changed, and the whole copied", function()
  local swarm = hz.swarm { homing = { target = { 100, 500 }, turn_rate = 0.25 } }
  local bullet = swarm:spawn { position = { 100, 100 }, velocity = { 2, 0 } }:follow()
  swarm.homing.target = { 100, -500 }
  swarm.homing.turn_rate = 0.5
  step(1)
  near(bullet.velocity, { 2 * math.cos(0.5), -2 * math.sin(0.5) })
  near(hz.swarm({ homing = swarm.homing }).homing.target, { 100, -500 })
  fails("turn_rate", function() swarm.homing.turn_rate = -1 end)
  same(swarm.homing.turn_rate, 0.5)
end)

test("a bullet that its pattern has stopped sets off again the way that it flew", function()
  local bullet = hz.swarm({}):spawn {
    position = { 100, 100 }, velocity = { 0, 1 }, cursors = { velocity = "(2,10)" },
  }:follow()
  hz.emitter { script = "wait 15; speed 3", bullet = bullet }
  step(20)
  near(bullet.position, { 100, 100 + 2 * 10 + 3 * 5 })
end)

test("a misspelt signal is refused, but handlers may be shared", function()
  local script = hz.script "signal phase; signal bang"
  same(table.concat(script.signal_names, " "), "phase bang")
  fails("did you mean 'phase'", function()
    hz.emitter { script = script, on_signal = { phaes = print } }
  end)
  local emitter = hz.emitter { script = script, on_signal = { phase = print } }
  fails("did you mean 'bang'", function() emitter.on_signal = { bnag = print } end)
  emitter.on_signal = { phase = print, bang = print, other = print }
  same(emitter.on_signal.other, print)
  emitter:destroy()
end)

test("10,000 spawn calls in one frame work, and bullets with no shape hit nothing", function()
  local swarm = hz.swarm { on_hit = function() error("it hit") end }
  hz.body { type = "static", shape = hz.circle(50), position = { 100, 100 } }
  for _ = 1, 10000 do swarm:spawn { position = { 90, 100 }, velocity = { 1, 0 } } end
  step(2)
  same(swarm.count, 10000)
  near(swarm:bullets()[10000].position, { 92, 100 })
end)

test("mistakes are named", function()
  fails("line 2, column 6 of the text: expected", function() hz.script("\nwait " .. "*") end)
  fails("the expression is empty", function() hz.bulletml((SPIRAL:gsub("90", ""))) end)
  fails("must be a string", function() hz.script(5) end)
  fails("give a Script", function() hz.emitter {} end)
  fails("give a swarm", function() hz.emitter { script = "fire" } end)
  fails("did you mean 'target'", function() hz.emitter { script = "", traget = { 0, 0 } } end)
  fails("big must be a Swarm", function() hz.emitter { script = "", swarms = { big = 1 } } end)
  fails("by name", function() hz.emitter { script = "", swarms = { hz.swarm {} } } end)
  fails("a function", function() hz.emitter { script = "", on_signal = { a = 1 } } end)
end)
