test("the view maps both ways", function()
  hz.view.zoom, hz.view.offset = 2, { 10, 20 }
  same(hz.view:to_screen { 1, 2 }, hz.vec2(12, 24))
  same(hz.view:to_world { 12, 24 }, hz.vec2(1, 2))
  same(hz.mouse.position, hz.vec2(-5, -10))
end)

test("zooming keeps the point in place, and returns exactly", function()
  local view, random = hz.view, hz.random(5)
  for trial = 1, 100 do
    local offset = trial == 1 and hz.vec2(0, 0) or hz.vec2(random:int(-999, 999), trial)
    local cursor, notches = { random:int(0, 1280), random:int(0, 720) }, random:int(1, 24)
    local factor = trial % 2 == 0 and 1.1 or 1 / 1.1
    view.offset = offset
    local under = view:to_world(cursor)
    for _ = 1, notches do view:zoom_about(cursor, factor) end
    near(view.zoom, factor ^ notches)
    near(view:to_world(cursor), under, 0.01)
    for _ = 1, notches do view:zoom_about(cursor, 1 / factor) end
    same(view.zoom, 1)
    same(view.offset, offset)
  end
end)

test("a refused zoom changes nothing", function()
  fails("zoom", function() hz.view:zoom_about({ 5, 5 }, -1) end)
  fails("zoom", function() hz.view.zoom = 0 end)
  same(hz.view.zoom, 1)
end)

test("without a window no key is down", function()
  for _, key in ipairs { "a", "1", "left", "left_shift", "keypad_1", "f6", "mouse_right" } do
    same(hz.held(key) or hz.pressed(key) or hz.released(key), false)
  end
  same(hz.mouse.wheel, 0)
end)
