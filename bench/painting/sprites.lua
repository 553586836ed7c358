-- 100,000 bullets: sprites of 16 by 16 pixels that face their velocity.
local parts = require "parts"

return hz.game {
  size = parts.size,
  on_start = function()
    parts.bullets(100000, { sprite = parts.sprite(3), scale = 0.5, faces_velocity = true })
  end,
}
