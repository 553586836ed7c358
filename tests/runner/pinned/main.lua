-- The game of the stored replay: a little of everything that the simulation version speaks for.
-- Any change to it changes the hashes, so it stays as it is for as long as that version does.
local state = hz.state

local function count(name)
  return function() state[name] = state[name] + 1 end
end

local SHAPES = {
  hz.circle(9), hz.box(20, 14), hz.capsule({ -8, 0 }, { 8, 0 }, 5), hz.ngon(7, 12, 9),
  hz.polygon { { -12, -10 }, { 0, -2 }, { 12, -10 }, { 0, 12 } },
}

local rubble = hz.kind {
  type = "dynamic", group = "rubble", restitution = 0.3, on_contact = count "contacts",
}
local shot = hz.kind {
  type = "bullet", group = "shot", shape = hz.circle(2), mass = 10, lifetime = 120,
  response = "ricochet", speed_loss = 0.3, clash_targets = "petal",
  on_hit = { rubble = count "hits" }, on_clash = count "clashes",
}
local ship = hz.kind {
  shape = hz.circle(8), group = "ship", edge = "stop", on_graze = { petal = count "grazes" },
  on_frame = function(self)
    self.velocity = { 3 * hz.axis("left", "right"), 3 * hz.axis("up", "down") }
    if hz.held "fire" then
      shot:spray { count = 3, position = self.position, velocity = { 0, 7 }, spread = 1.5 }
    end
    if hz.pressed "bomb" then
      state.cancelled = #hz.world:cancel(hz.circle(90):at(self.position), "petal")
      hz.world:blast { center = { 200, 290 }, radius = 150, speed = 6 }
    end
  end,
}
local petal = hz.kind {
  type = "bullet", group = "petal", shape = hz.box(6, 3), faces_velocity = true,
  graze_distance = 12, response = "pierce", homing = { target = ship, turn_rate = 0.004 },
}
local flower = hz.kind {
  velocity = "(1.5,0.2,60),(-1.5,-0.2,60)", ending = "loop", swarm = petal, target = ship,
  script = "repeat { fire ring 16, speed 1 + random, sequence 7deg\n wait 8 }",
}

local function build_scenery()
  hz.body { type = "static", shape = hz.hollow(hz.box(400, 300)), position = { 200, 150 } }
  hz.body { type = "static", shape = hz.tiles({ "1..", "111" }, 20), position = { 0, 260 } }
  hz.body { type = "static", shape = hz.chain { { 300, 300 }, { 350, 280 }, { 400, 230 } } }
  local mill = hz.body { shape = hz.box(70, 6), position = { 200, 220 } }
  hz.joint { type = "hinge", body = mill, motor_speed = 0.05, motor_max_force = 1e6 }
  local weight = hz.body { shape = hz.circle(12), position = { 380, 100 } }
  hz.joint { type = "distance", body = weight, other_anchor = { 320, 60 }, frequency = 0.05 }
  hz.laser {
    width = 4, length = 200, position = { 20, 120 }, angular_velocity = 0.004,
    stopped_by = "rubble", on_hit = { rubble = count "burns" },
  }
end

local function play()
  build_scenery()
  ship:spawn(200, 100)
  flower:spawn(120, 40)
  local hero = hz.character {
    body = hz.body { type = "kinematic", shape = hz.box(10, 16), position = { 30, 200 } },
    step_height = 6,
  }
  for frame = 1, math.huge do
    if frame <= 60 then
      rubble:spawn(math.random(30, 370), 140, {
        shape = SHAPES[frame % #SHAPES + 1], angle = 6 * math.random(),
        velocity = hz.from_angle(math.sin(frame), 2),
      })
    end
    hero.velocity = { 1, hero.velocity.y }
    hero:move()
    state.hero = hero.body.position
    hz.wait()
  end
end

return hz.game {
  size = { 400, 300 }, gravity = { 0, 0.15 },
  state = {
    contacts = 0, hits = 0, clashes = 0, grazes = 0, burns = 0, cancelled = 0, hero = false,
  },
  stages = { play = { run = play } },
}
