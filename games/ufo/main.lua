-- A cannon, a saucer and one shell. Space fires.
local state = hz.state

---@param frames integer|string A cell of the sheet, or a pattern of them.
---@return hz.Sprite
local function art(frames)
  return hz.sprite { sheet = "ufo.png", cell = { 64, 64 }, frames = frames }
end

local bang = hz.tune { volume = 0.6, taiko = "o2 v15 c8" }
local chime = hz.tune { tempo = 240, volume = 0.6, drums = "v15 c", crystal = "o6 l16 c e g > c" }

local shell = hz.kind {
  group = "shell", shape = hz.circle(24), velocity = { 0, -8 }, limit = 1, sprite = art(3),
  trail = 6,
}

local blast = hz.kind {
  sprite = art(4), additive = true, lifetime = 20,
  on_frame = function(self) self.scale, self.alpha = 1 + self.age / 8, self.lifetime / 20 end,
}

local saucer = hz.kind {
  shape = hz.circle(32), position = { -32, 80 }, velocity = { 4, 0 }, edge = "wrap", margin = 32,
  sprite = art "(0,8),(1,8)",
  on_hit = { shell = function(self, other)
    self:destroy()
    other:destroy()
    blast:spawn(self.position)
    chime:play()
    state.score = state.score + 1
  end },
}

local cannon = hz.kind {
  position = { 250, 456 }, sprite = art(2), layer = 1,
  on_frame = function(self)
    if hz.held "fire" and shell:spawn(self.position - { 0, 32 }) then
      bang:play()
      state.shells = state.shells + 1
    end
  end,
}

local status = hz.kind {
  on_screen = true, position = { 10, 6 }, align = "top_left", text_size = 20, color = "#fff",
  on_frame = function(self) self.text = "Hits " .. state.score .. " of " .. state.shells end,
}

return hz.game {
  title = "UFO", size = { 500, 500 }, state = { score = 0, shells = 0 },
  stages = {
    night = { run = function()
      hz.backdrop { sprite = "night.png" }
      status:spawn()
      cannon:spawn()
      while true do
        local flying = saucer:spawn()
        hz.wait(function() return not flying.exists end)
        hz.wait(30)
      end
    end },
  },
}
