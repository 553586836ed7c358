-- The arrow keys move the ship. Save this file while it plays, and the game reloads.
local state = hz.state

local enemy = hz.kind {
  group = "enemy", shape = hz.circle(22), velocity = { 0, 3 }, limit = 20,
  sprite = { sheet = "ships.png", cell = { 50, 50 }, frames = "(2,10),(3,10)" },
}

local status = hz.kind {
  on_screen = true, position = { 10, 6 }, align = "top_left", text_size = 20, color = "#fff",
  on_frame = function(self) self.text = "Score " .. state.score end,
}

local ship = hz.kind {
  shape = hz.box(50, 50), edge = "stop",
  sprite = { sheet = "ships.png", cell = { 50, 50 }, frames = "(0,3),(1,3)" },
  on_frame = function(self)
    self.velocity = { 5 * hz.axis("left", "right"), 5 * hz.axis("up", "down") }
  end,
  on_hit = { enemy = function(_, other)
    other:damage()
    state.score = state.score + 1
  end },
}

return hz.game {
  title = "My game", size = { 600, 400 }, state = { score = 0 },
  stages = {
    play = { run = function()
      hz.backdrop { sprite = "stars.png", velocity = { 0, 1 } }
      status:spawn()
      ship:spawn(300, 350)
      while true do
        hz.wait(31)
        enemy:spawn(math.random(0, 11) * 50 + 25, -25)
      end
    end },
  },
}
