-- 100,000 bullets: circles with a radius of 2 pixels.
local parts = require "parts"

return hz.game {
  size = parts.size,
  on_start = function()
    parts.bullets(100000, { shape = hz.circle(2) })
  end,
}
