-- What the two stages and the boss's have in common.
local bullets = require "bullets"
local captions = require "captions"
local field = require "field"
local hud = require "hud"
local player = require "player"
local scenery = require "scenery"
local score = require "score"
local sounds = require "sounds"

local play = {}

---@param next_stage string
---@return table<string, string>
function play.links(next_stage)
  return { clear = next_stage, dead = "game_over", pause = "pause", new_game = "one" }
end

---Sets out the panel and the plane.
function play.begin()
  hud.build()
  if hz.state.is_demo then hud.show_notice "Demo: press any key" end
  player:spawn()
end

---@param stage hz.Stage
function play.on_frame(stage)
  if hz.pressed "pause" then
    stage:go "pause"
  elseif hz.state.is_demo and hz.pressed "any" then
    sounds.select:play()
    score.new_game(false)
    stage:go "new_game"
  end
end

---A task that waits for the last enemy to go, pays a bonus, and moves on.
function play.finish()
  hz.wait(function() return #hz.world:bodies "enemy" == 0 and player.count > 0 end)
  local bonus = 5000 * hz.state.lives + 1000 * hz.state.bombs
  bullets.cancel(player.first.position, 2 * field.width)
  score.add(bonus)
  captions.banner("Clear", "Bonus  " .. bonus, field.colors.gold)
  hz.music(nil, { fade = 30 })
  sounds.clear:play()
  hz.wait(150)
  scenery.leave "clear"
end

return play
