-- The panel beside the playfield. Each gauge is an object that keeps itself up to date.
local field = require "field"
local score = require "score"
local sprites = require "sprites"

local colors = field.colors
local LEFT, RIGHT = field.width + 24, field.width + 200

local hud = {}

local widget = hz.kind { on_screen = true, edge = "none", color = colors.paper }

---@param y number
---@param name string
---@param read? fun(): integer|string What stands at the right.
---@param size? number
local function row(y, name, read, size)
  widget:spawn(LEFT, y, { text = name, text_size = 13, align = "left", color = colors.gold })
  if not read then return end
  widget:spawn(RIGHT, y, {
    text = read(), text_size = size or 18, align = "right",
    on_frame = function(self) self.text = read() end,
  })
end

---@param y number
---@param stock "lives"|"bombs"
---@param sprite hz.Sprite
---@param scale number
local function icons(y, stock, sprite, scale)
  for i = 1, score.MOST_IN_STOCK do
    ---@param self hz.Body
    local function update(self) self.alpha = i <= hz.state[stock] and 1 or 0.12 end
    local icon = widget:spawn(LEFT + 30 * i - 17, y, { sprite = sprite, scale = scale })
    icon.on_frame = update
    update(icon)
  end
end

---@param position hz.Vector Of its left end.
---@param width number
---@param color hz.Color
---@param read fun(): number How full it is, from 0 to 1.
---@return hz.Body
function hud.bar(position, width, color, read)
  local shape = hz.box(width, 5):at { width / 2, 0 }
  local bar = widget:spawn(position, { shape = shape, color = "#ffffff28" })
  widget:spawn {
    parent = bar, shape = shape, color = color, scale = { read(), 1 },
    on_frame = function(self) self.scale = { read(), 1 } end,
  }
  return bar
end

---@param text string
function hud.show_notice(text)
  widget:spawn((LEFT + RIGHT) / 2, 398, {
    text = text, text_size = 17, color = colors.jade,
    on_frame = function(self) self.alpha = 0.8 + 0.2 * math.cos(self.age / 8) end,
  })
end

function hud.build()
  local state = hz.state
  widget:spawn(field.width + 110, field.height / 2, { sprite = "art/panel.png" })
  for i, x in ipairs { 13, 43, 73, 103, 136, 161 } do
    widget:spawn(LEFT + x + 3, 42, { sprite = sprites.letters[i], scale = 0.36 })
  end
  widget:spawn((LEFT + RIGHT) / 2, 84, { text = "弾み", text_size = 26, color = colors.red })

  row(132, "BEST", score.best)
  row(162, "SCORE", function() return state.score end, 26)
  row(202, "PLANES")
  icons(226, "lives", sprites.plane.level, 0.55)
  row(256, "BOMBS")
  icons(280, "bombs", sprites.bomb, 0.9)
  row(316, "GRAZES", function() return state.grazes end)
  hud.bar({ LEFT, 333 }, RIGHT - LEFT, colors.blue, function()
    return state.grazes % score.GRAZES_FOR_A_BOMB / score.GRAZES_FOR_A_BOMB
  end)
  row(358, "BOUNCES", function() return state.bounces end)

  local keys = { text = "Arrows\nZ\nShift\nX\nEsc", text_size = 15, align = "top_left" }
  widget:spawn(LEFT, 428, keys)
  keys.text, keys.align, keys.color = "move\nfire\nslow, ray\nbomb\npause", "top_right", colors.dim
  widget:spawn(RIGHT, 428, keys)
end

return hud
