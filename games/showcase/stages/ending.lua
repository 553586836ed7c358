-- Dawn. The cranes fly home, and the tally is read out.
local captions = require "captions"
local field = require "field"
local hud = require "hud"
local music = require "music"
local scenery = require "scenery"
local score = require "score"
local sounds = require "sounds"
local sprites = require "sprites"
local wreckage = require "wreckage"

local colors = field.colors
local CONFETTI = { colors.red, colors.gold, colors.jade, colors.blue }

local leader = hz.kind {
  sprite = sprites.plane.level, layer = field.layers.player, trail = 12, trail_step = 4,
  position = { -40, 380 },
  path = hz.spline { points = { { 0, 0 }, { 250, -20 }, { 450, 0 }, { 840, -90 } }, frames = 600 },
}

local far_crane = hz.kind {
  dimensions = 3, sprite = sprites.crane, scale = { -1, 1 }, layer = field.layers.land,
  velocity = { 1.3, -0.35, 2.5 },
}

local function release_crane()
  far_crane:spawn(-30, math.random(280, 440), math.random(0, 300))
end

local function throw_confetti()
  wreckage.scatter(hz.vec2(math.random(field.width), -40), 20, 4, CONFETTI)
end

return {
  links = { done = "title" },

  on_start = function()
    scenery.build("dawn", 0.3)
    hud.build()
    hz.music(music.calm)
    leader:spawn()
  end,

  timeline = {
    { frame = 1, count = 60, every = 25, run = release_crane },
    { frame = 1, count = 60, every = 20, run = throw_confetti },
  },

  run = function()
    local state = hz.state
    captions.line(90, 56, "おしまい", colors.gold)
    captions.line(145, 20, "The dragon is unfolded, and the sun comes up.")
    local is_best = not state.is_demo and state.score >= score.best()
    for i, text in ipairs {
      ("%d grazes and %d bounces"):format(state.grazes, state.bounces),
      (is_best and "A new best score: %d" or "Score: %d"):format(state.score),
    } do
      hz.wait(50)
      sounds.reward:play()
      captions.line(165 + 38 * i, 26, text)
    end
    hz.wait(50)
    captions.prompt(300, 18, "Press any key")
    hz.wait(function() return hz.pressed "any" or state.is_demo and hz.stage.frame > 600 end)
    scenery.leave "done"
  end,
}
