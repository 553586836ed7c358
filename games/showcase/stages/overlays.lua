-- The two stages that lie over a halted game.
local captions = require "captions"
local field = require "field"
local music = require "music"
local score = require "score"
local sounds = require "sounds"

local overlays = {}

overlays.pause = {
  overlay = true, background = "#08040fa0", links = { title = "title" },
  on_start = function()
    sounds.select:play()
    hz.volume.music = 0.3
    captions.line(200, 48, "一休み", field.colors.gold)
    captions.line(250, 20, "Paused")
    captions.line(320, 18, "Esc: play on        T: title        Q: quit")
  end,
  on_frame = function(stage)
    if hz.pressed "pause" then stage:close() end
    if hz.pressed "give_up" then stage:go "title" end
    if hz.pressed "q" then hz.quit() end
  end,
  on_end = function() hz.volume.music = 1 end,
}

overlays.game_over = {
  overlay = true, background = "#200410a0", links = { title = "title" },
  run = function(stage)
    local state = hz.state
    hz.music(music.game_over, { loop = false })
    captions.line(200, 48, "Game over", field.colors.red)
    local is_best = not state.is_demo and state.score > 0 and state.score >= score.best()
    captions.line(260, 22, (is_best and "A new best score: %d" or "Score: %d"):format(state.score))
    hz.wait(60)
    captions.prompt(330, 18, "Press any key")
    hz.wait(function() return hz.pressed "any" or stage.frame > 420 end)
    stage:go "title"
  end,
}

return overlays
