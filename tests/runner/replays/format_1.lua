-- The game of format_1.hzr. It prints all that a replay gives it.

local function report(stage)
  for _, action in ipairs { "left", "fire", "mouse_right", "pad2_start" } do
    if hz.pressed(action) then print(stage.frame, action, "pressed") end
    if hz.released(action) then print(stage.frame, action, "released") end
  end
  if hz.mouse.wheel ~= 0 then
    print(stage.frame, hz.mouse.wheel, hz.mouse.screen_position, hz.axis("left", "right"))
  end
end

return hz.game {
  start = "title",
  stages = {
    title = {},
    boss = {
      on_start = function()
        print(hz.saved "best", math.random(1 << 40) == hz.random(1234):int(1, 1 << 40))
      end,
      on_frame = report,
    },
  },
}
