-- For test_window.sh: shows in its title what input it has had.

local heard, presses = { "input:" }, 0

local function note(format, ...)
  heard[#heard + 1] = format:format(...)
end

return hz.game {
  size = { 320, 200 },

  on_start = function()
    hz.view.zoom = 2
    hz.body { type = "static", shape = hz.ngon(5, 30), position = { 40, 50 }, color = "#0000",
              outline = "#f80" }
    hz.body { type = "static", shape = hz.box(200, 20), position = { 80, 100 }, color = "#0f0" }
    local lights = hz.swarm { shape = hz.circle(1), glow = 3, color = "#48f" }
    lights:ring { count = 40, position = { 110, 50 }, radius = 30 }
  end,

  on_frame = function(game)
    if hz.pressed("left") then note("pressed") end
    if hz.released("left") then note("released") end
    if hz.pressed("a") then note(hz.held("left") and "with" or "without") end
    if hz.pressed("mouse_right") then
      note("%s %s", hz.mouse.screen_position, hz.mouse.position)
    end
    if hz.mouse.wheel ~= 0 then note("wheel %d", hz.mouse.wheel) end
    if hz.pressed("any") then presses = presses + 1 end
    game.title = table.concat(heard, " ")
    if hz.pressed("escape") then
      print(("%s, %d presses"):format(game.title, presses))
      hz.quit()
    end
  end,
}
