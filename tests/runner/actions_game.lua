-- For test_actions.c, which runs Lua of its own among these globals.
-- luacheck: globals describe game

function describe(action)
  local states = {}
  for _, state in ipairs { "held", "pressed", "released" } do
    if hz[state](action) then states[#states + 1] = state end
  end
  return table.concat(states, " ")
end

game = hz.game { actions = { jump = { "up", "mouse_left" }, bomb = "b" } }
return game
