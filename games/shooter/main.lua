-- The arrow keys move the ship. Save this file while it plays, and the game reloads.
local state = hz.state

local shot = hz.kind {
  type = "bullet", group = "shot", shape = hz.box(6, 20), velocity = { 0, -8 }, limit = 10,
  sprite = { sheet = "ships.png", cell = { 50, 50 }, frames = 4 },
  arena = { min = { 0, 18 }, max = { 600, 400 } }, -- its tip stops at the top of the screen
}
local pew = hz.tune { tempo = 300, volume = 0.4, square = "o6 l64 c < a f d" }

local spark = hz.kind { shape = hz.circle(2), color = "#fb5", lifetime = 18, trail = 6 }
local boom = hz.tune { volume = 0.6, drums = "v15 (k s)" }

local enemy = hz.kind {
  group = "enemy", shape = hz.circle(22), velocity = { 0, 3 }, limit = 20,
  sprite = { sheet = "ships.png", cell = { 50, 50 }, frames = "(2,10),(3,10)" },
  on_hit = { shot = function(self) self:damage(); state.score = state.score + 10 end },
  on_death = function(self)
    spark:spray { count = 30, position = self.position, velocity = { 3, 0 }, speed_spread = 1.5 }
    boom:play()
  end,
}

local status = hz.kind {
  on_screen = true, position = { 10, 6 }, align = "top_left", text_size = 20, color = "#fff",
  on_frame = function(self) self.text = "Score " .. state.score .. "  Lives " .. state.lives end,
}

local ship = hz.kind {
  shape = hz.box(50, 50), edge = "stop",
  sprite = { sheet = "ships.png", cell = { 50, 50 }, frames = "(0,3),(1,3)" },
  on_frame = function(self)
    self.velocity = { 5 * hz.axis("left", "right"), 5 * hz.axis("up", "down") }
  end,
  run = function(self)
    while true do
      hz.wait(function() return hz.held "fire" end)
      if shot:spawn(self.position - { 0, 25 }) then pew:play() end
      hz.wait(9)
    end
  end,
  on_hit = { enemy = function(_, other)
    other:damage()
    state.lives = state.lives - 1
    if state.lives == 0 then hz.stage:go "dead" end
  end },
}

return hz.game {
  title = "Shooter", size = { 600, 400 }, state = { score = 0, lives = 3 }, start = "play",
  stages = {
    play = { links = { dead = "over" }, run = function()
      state.score, state.lives = 0, 3
      hz.backdrop { sprite = "stars.png", velocity = { 0, 1 } }
      status:spawn()
      ship:spawn(300, 350)
      while true do
        hz.wait(31)
        enemy:spawn(math.random(0, 11) * 50 + 25, -25)
      end
    end },
    over = { links = { again = "play" }, run = function(stage)
      status:spawn()
      hz.body { type = "static", position = { 300, 200 }, text = "Game over. Press Enter" }
      hz.wait(function() return hz.pressed "start" end)
      stage:go "again"
    end },
  },
}
