-- Hazumi's showcase: a paper plane flies through a night of origami, and all that it shoots down
-- falls on the bridge below. docs/games.md says which file does what.
local field = require "field"
local overlays = require "stages.overlays"
local score = require "score"

return hz.game {
  title = "Hazumi",
  size = { 960, field.height },
  playfield = { min = { 0, 0 }, max = { field.width, field.height } },
  gravity = { 0, 0.13 },
  actions = {
    focus = { "left_shift", "right_shift", "pad_x", "pad_right_shoulder" },
    give_up = { "t", "pad_back" },
  },
  state = score.at_start,

  start = "title",
  stages = {
    title = require "stages.title",
    one = require "stages.one",
    two = require "stages.two",
    boss = require "stages.boss",
    ending = require "stages.ending",
    pause = overlays.pause,
    game_over = overlays.game_over,
  },
}
