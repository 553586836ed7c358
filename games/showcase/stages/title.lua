-- The title, whose letters are rigid bodies. Left alone, it starts the demo.
local captions = require "captions"
local effects = require "effects"
local field = require "field"
local hud = require "hud"
local music = require "music"
local scenery = require "scenery"
local score = require "score"
local sounds = require "sounds"
local sprites = require "sprites"

local shelf = hz.kind { type = "static", shape = hz.box(field.width, 40), visible = false }

local letter = hz.kind {
  type = "dynamic", shape = hz.box(40, 96), locks = { "x", "rotation" }, restitution = 0.5,
  gravity_factor = 5, layer = field.layers.enemies,
  parameters = { note = 0 },
  on_contact = function(self)
    hz.note { program = "koto", note = self.note, velocity = math.max(30, 120 - self.age) }
  end,
}

return {
  links = { start = "one" },

  on_start = function()
    scenery.build("night", 0.3)
    hud.build()
    hz.music(music.calm)
    shelf:spawn(field.width / 2, 220)
    captions.line(250, 52, "弾み", field.colors.gold)
    captions.prompt(325, 22, "Press any key")
    captions.line(380, 16, "Shoot the wreckage into your enemies. Graze bullets to earn bombs.")
  end,

  run = function()
    local notes = { 69, 72, 74, 76, 79, 81 }
    for i, x in ipairs { 150, 242, 332, 420, 516, 590 } do
      letter:spawn(x, -50, { sprite = sprites.letters[i], note = notes[i] })
      hz.wait(6)
    end
    hz.wait(204)
    score.new_game(true)
    scenery.leave "start"
  end,

  timeline = { { frame = 1, count = 10, every = 24, run = effects.firework } },

  on_frame = function(stage)
    if hz.pressed "escape" then
      hz.quit()
    elseif hz.pressed "any" then
      sounds.select:play()
      score.new_game(false)
      stage:go "start"
    end
  end,
}
