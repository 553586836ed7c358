-- What lasts from stage to stage: the score, the lives and the bombs.
local captions = require "captions"
local sounds = require "sounds"

local score = {
  GRAZES_FOR_A_BOMB = 60,
  POINTS_FOR_A_LIFE = 100000,
  MOST_IN_STOCK = 6, -- of lives, and of bombs

  -- The first values of hz.state.
  at_start = { is_demo = false, score = 0, lives = 3, bombs = 2, grazes = 0, bounces = 0 },
}

---@param is_demo boolean The game is to play itself.
function score.new_game(is_demo)
  for name, value in pairs(score.at_start) do hz.state[name] = value end
  hz.state.is_demo = is_demo
end

---@param stock "lives"|"bombs"
local function give_one_more(stock)
  if hz.state[stock] == score.MOST_IN_STOCK then return end
  hz.state[stock] = hz.state[stock] + 1
  captions.news(stock == "lives" and "One more plane" or "One more bomb")
  sounds.reward:play()
end

---@param points integer
function score.add(points)
  local state = hz.state
  if state.lives == 0 then return end
  local lives_earned = state.score // score.POINTS_FOR_A_LIFE
  state.score = state.score + points
  if state.score // score.POINTS_FOR_A_LIFE > lives_earned then give_one_more "lives" end
  if not state.is_demo and state.score > score.best() then hz.save("best", state.score) end
end

function score.graze()
  hz.state.grazes = hz.state.grazes + 1
  if hz.state.grazes % score.GRAZES_FOR_A_BOMB == 0 then give_one_more "bombs" end
  score.add(50)
end

---@return integer
function score.best()
  return hz.saved("best", 0)
end

return score
