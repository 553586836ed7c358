-- Three backdrops; 300 turning sprites, 50 of them with four afterimages; 5,000 bullets; a score.
local parts = require "parts"
local score

return hz.game {
  size = parts.size,
  on_start = function()
    for depth = 1, 3 do
      hz.backdrop { sprite = "stars.png", velocity = { 0.1, 0.3 * depth }, scale = depth }
    end
    local jet = parts.sprite "(0,4),(1,4)"
    for i = 1, 300 do
      hz.body { type = "kinematic", sprite = jet, scale = 1.5, position = parts.anywhere(),
                velocity = { 0.1, 0 }, angular_velocity = 0.02, trail = i <= 50 and 8 or 0 }
    end
    parts.bullets(3000, { sprite = parts.sprite(2), faces_velocity = true, additive = true })
    parts.bullets(2000, { shape = hz.circle(4), glow = 4, color = "#f6a" })
    score = hz.body { type = "kinematic", on_screen = true, align = "top_left", text_size = 32,
                      outline = "#000" }
  end,
  on_frame = function(game) score.text = "得点 " .. game.frame end,
}
