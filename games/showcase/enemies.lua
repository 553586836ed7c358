-- The origami of the two stages. A stage may give each another path, and a `rank` from 0 to 1.
local bullets = require "bullets"
local enemy = require "enemy"
local field = require "field"
local player = require "player"
local sprites = require "sprites"

local colors = field.colors
local enemies = {}

---The way to the plane, or to the left while there is none.
---@param body hz.Body
---@return number angle
local function aim_from(body)
  return player.first and (player.first.position - body.position):angle() or math.pi
end

enemies.crane = enemy.kind {
  sprite = sprites.crane, health = 3,
  parameters = { radius = 17, points = 100, colors = { colors.red, colors.straw, colors.red } },
  path = hz.spline {
    points = { { 0, 0 }, { -220, 20 }, { -400, 150 }, { -860, 190 } }, frames = 300,
  },
  script = hz.script [[
    wait 40 + random * 40
    fire fan 1 + 2 * floor(rank * 2), spread 24deg, speed 2 + rank, into pink_orb
  ]],
}

-- It flies in from the far distance, and cannot hit or be hit until it is here.
enemies.gold_crane = enemy.kind {
  dimensions = 3, sprite = sprites.gold_crane, health = 3, thickness = 120,
  parameters = { radius = 17, points = 200, colors = { colors.gold, colors.straw } },
  path = hz.spline {
    points = { { 0, 0, 0 }, { 260, -50, -1100 }, { 420, 30, -1500 } }, frames = 130,
  },
  script = hz.script [[
    wait 135
    repeat 3 as i { fire speed 2.2 + rank + i * 0.3, into gold_petal }
  ]],
  run = function(self)
    hz.wait(131)
    self.velocity = hz.from_angle(aim_from(self), 2.6)
  end,
}

enemies.pinwheel = enemy.kind {
  sprite = sprites.pinwheel, health = 16, angular_velocity = 0.12,
  parameters = { radius = 21, points = 500, colors = { colors.jade, colors.gold } },
  velocity = "(-3,0,50),(-0.5,0,200),(-2.5,0,1)", ending = "hold",
  script = hz.script [[
    wait 45
    repeat 18 + rank * 14 {
      fire ring 4, speed 1.5 + rank * 0.5, sequence 11deg, radius 20, into green_petal
      wait 11 - rank * 5
    }
  ]],
}

enemies.kite = enemy.kind {
  sprite = sprites.kite, health = 26,
  parameters = { radius = 21, points = 800, colors = { colors.blue, colors.straw, colors.blue } },
  velocity = "(-3,0,40),(0,0,290),(2,-1,1)", ending = "hold",
  run = function(self)
    for _ = 1, 2 do
      hz.wait(42)
      bullets.beam(self, aim_from(self))
      hz.wait(100)
    end
  end,
}

local barrel = hz.kind {
  sprite = sprites.barrel, layer = field.layers.wreckage, angle = -2.4,
  on_frame = function(self) self.angle = hz.turn_to_angle(self.angle, aim_from(self), 0.04) end,
}

-- A gun on the bridge. It is solid, so wreckage heaps up on it, and its petals dig it out.
enemies.helmet = enemy.kind {
  type = "kinematic", edge = "vanish", sprite = sprites.helmet, offset = { 0, -4 }, health = 18,
  parts = { barrel },
  parameters = { radius = 20, points = 600, colors = { colors.dim, colors.gold, colors.red } },
  script = hz.script [[
    wait 60
    while x > 120 {
      repeat 3 { fire speed 2.4 + rank, radius 30, into gold_petal; wait 7 }
      wait 110
    }
  ]],
}

-- Fireworks: a chrysanthemum whose shells open one within another.
enemies.lantern = enemy.kind {
  sprite = sprites.lantern, health = 440,
  parameters = { radius = 42, points = 5000, colors = { colors.red, "#ff9850", colors.straw } },
  velocity = "(-4,0,55),(-2,0,35),(0,0.2,140),(0,-0.2,280),(0,0.2,140),(0,-1.5,1)", ending = "hold",
  angle = hz.spline { points = { -0.1, 0.1 }, closed = true, frames = 640 },
  script = hz.script [[
    wait 80
    repeat 10 as volley {
      let heading = volley * 18deg
      repeat 9 as i {  # ten arrowheads of nine petals
        let way = heading + (i - 4) * 2.4deg
        let pace = 1.75 - abs(i - 4) * 0.1 + rank * 0.3
        if volley % 2 { fire ring 10, absolute way, speed pace, radius 44, into pink_petal }
        else { fire ring 10, absolute way, speed pace, radius 44, into violet_petal }
      }
      wait 20
      fire ring 20, absolute heading, speed 1.55 + rank * 0.3, radius 44, into gold_orb
      fire ring 20, absolute heading + 9deg, speed 1.4 + rank * 0.3, radius 44, into blue_orb
      if volley % 3 == 2 { signal ribbons }
      wait 38 + rank * 40
    }
  ]],
  on_signal = {
    ribbons = function(self)
      for i = 1, 6 do bullets.streamer(self.position, i * math.pi / 3, 0.011) end
    end,
  },
}

enemies.carp = enemy.kind {
  sprite = sprites.carp, health = 130,
  parameters = { radius = 30, points = 2500, colors = { colors.red, colors.straw, colors.gold } },
  path = hz.spline {
    points = { { 0, 0 }, { -170, 30 }, { -230, -20 }, { -290, 40 }, { -380, -40 }, { -990, -90 } },
    frames = 800,
  },
  script = hz.script [[
    wait 70
    repeat 5 {
      signal whiskers
      wait 30
      repeat 2 + rank * 2 {
        fire fan 7, spread 80deg, speed 2 + rank * 0.5, offset -50, 0, into blue_orb
        wait 12
      }
      wait 50
    }
  ]],
  on_signal = {
    whiskers = function(self)
      for side = -1, 1, 2 do
        bullets.streamer(self.position - { 50, 0 }, math.pi + side * 0.8, -side * 0.009)
      end
    end,
  },
}

return enemies
