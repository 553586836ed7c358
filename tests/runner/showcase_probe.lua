-- Stands beside a copy of the showcase, and plays it. Prints a row when a stage starts or goes on,
-- and when P is pressed. It quits on coming back to the title.
local game = require "main"
local last

game.on_frame = function()
  local stage, state = hz.stage, hz.state
  if stage.frame == 1 or stage.name ~= last or hz.pressed "p" then
    print(("%s %d %s %d %d %d %d %d %d %d"):format(
      stage.name, stage.frame, state.is_demo, state.score, state.lives, state.bombs, state.grazes,
      state.bounces, hz.saved("best", 0), #hz.world:bodies "wreck"))
  end
  if last and last ~= "title" and stage.name == "title" then hz.quit() end
  last = stage.name
end

return game
