-- Words over the playfield.
local field = require "field"

local captions = {}

local caption = hz.kind {
  on_screen = true, edge = "none", layer = field.layers.text,
  color = field.colors.paper, outline = field.colors.ink,
}

local popup = hz.kind {
  layer = field.layers.effects, text_size = 15, color = field.colors.gold,
  outline = field.colors.ink, velocity = { 0, -0.7 }, lifetime = 40, limit = 5,
  on_frame = function(self) self.alpha = self.lifetime / 15 end,
}

---@param self hz.Body
local function fade_in_and_out(self)
  self.alpha = math.min(self.age, self.lifetime) / 20
end

---@param self hz.Body
local function pulse(self)
  self.alpha = 0.8 + 0.2 * math.cos(self.age / 8)
end

---A line across the middle of the playfield.
---@param y number
---@param size number
---@param text string
---@param color? hz.Color
---@return hz.Body
function captions.line(y, size, text, color)
  return caption:spawn(field.width / 2, y, { text = text, text_size = size, color = color })
end

---A line that asks for a key.
---@param y number
---@param size number
---@param text string
function captions.prompt(y, size, text)
  captions.line(y, size, text).on_frame = pulse
end

---A heading and a smaller line, which come and go.
---@param heading string
---@param text string
---@param color? hz.Color
function captions.banner(heading, text, color)
  local lines = { captions.line(130, 48, heading, color), captions.line(180, 20, text) }
  for _, line in ipairs(lines) do
    line.lifetime, line.alpha, line.on_frame = 150, 0, fade_in_and_out
  end
end

---A short piece of good news, at the top.
---@param text string
function captions.news(text)
  local line = captions.line(64, 20, text, field.colors.jade)
  line.lifetime, line.alpha, line.on_frame = 90, 0, fade_in_and_out
end

---@param position hz.Vec2
---@param text string|integer
function captions.popup(position, text)
  popup:spawn(position, { text = text })
end

return captions
