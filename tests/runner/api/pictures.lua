local function ships(def)
  def.sheet, def.cell = "ships.png", def.cell or { 32, 16 }
  return hz.sprite(def)
end

local function thing(def)
  def.type = "kinematic"
  return hz.body(def)
end

test("a sprite tells its fields, with the defaults filled in", function()
  local whole = hz.sprite "ships.png"
  same(whole.sheet, "ships.png")
  same(whole.cell, hz.vec2(128, 32))
  same(whole.pivot, hz.vec2(64, 16))
  same({ whole.ending, whole.fit, tostring(whole.crisp) }, "loop none false")
  same(ships { frames = "(0,8),(7,8)" }.frames, hz.pattern "(0,8),(7,8)")
  same(ships { frames = 7 }.frames, 7)
  same(hz.sprite(whole), whole)
  fails("can be read, but not changed", function() whole.fit = "fill" end)
end)

test("a sprite that its sheet cannot give is refused", function()
  fails("frames is 8, which is no cell of the sheet, which has 4 by 2 of them",
    function() ships { frames = 8 } end)
  for _, run in ipairs { "(8,1)", "(-1,1)", "(0.5,1)" } do
    fails("run 2 of frames is no cell", function() ships { frames = "(0,1)," .. run } end)
  end
  for _, frames in ipairs { "(4,0,1)", "(0,2,1)", "(-1,1,1)", "(0,0.5,1)", "('a',1)" } do
    fails("run 1 of frames is no cell", function() ships { frames = frames } end)
  end
  fails("3 values in a run", function() ships { frames = "(0,0,0,1)" } end)
  fails("cell is 32 by 33, but ships.png is only 128 by 32",
    function() ships { cell = { 32, 33 } } end)
  fails("but stars.png is only",
    function() hz.sprite { sheet = "stars.png", cell = { 999, 1 } } end)
  fails("whole numbers", function() ships { cell = { 0, 3 } } end)
  fails("did you mean 'pivot'", function() ships { pivott = { 0, 0 } } end)
  fails("sheet is missing", function() hz.sprite {} end)
  fails("zero byte", function() hz.sprite "ships.png\0.txt" end)
  fails("sprite must be the name of an image", function() thing { sprite = 5 } end)
end)

test("a look can be read back, and a refused value leaves it as it was", function()
  local body = thing { sprite = "ships.png", scale = 2, text = 12, alpha = 1.5 }
  same({ body.sprite.sheet, body.scale, body.text, body.alpha, body.align },
    "ships.png 2.0 12 1.0 center")
  body.scale, body.alpha, body.text = { -1, 1 }, -0.01, "弾"
  same(body.scale, hz.vec2(-1, 1))
  same(body.alpha, 0)
  fails("cannot read 'none.png'", function() body.sprite = "none.png" end)
  fails("not UTF-8 text at byte 4", function() body.text = ("弾み"):sub(1, 4) end)
  fails("not UTF-8 text at byte 2", function() body.text = "a\0" end)
  fails("up to 4096", function() body.text = ("a"):rep(4097) end)
  fails("a string or a number", function() body.text = {} end)
  fails("at most 120", function() body.trail = 121 end)
  fails("at least 1", function() body.trail_step = 0 end)
  same({ body.sprite.sheet, body.text, body.trail }, "ships.png 弾 0")
  body.sprite, body.text = nil, nil
  same(body.sprite or body.text, nil)
end)

test("a backdrop keeps its place when its velocity changes", function()
  local backdrop = hz.backdrop { sprite = "stars.png", position = { 5, 0 }, velocity = { 0, 2 } }
  step(10)
  backdrop.velocity = { 1, 0 }
  step(3)
  same(backdrop.position, hz.vec2(8, 20))
  backdrop.position = { 0, 0 }
  step()
  same(backdrop.position, hz.vec2(1, 0))
  same(backdrop.exists, true)
  backdrop:destroy()
  same(backdrop.exists, false)
  fails("sprite is missing", function() hz.backdrop {} end)
end)

test("the afterimage is a share", function()
  same(hz.view.afterimage, 0)
  hz.view.afterimage = 0.75
  fails("from 0 to 1", function() hz.view.afterimage = 2 end)
  same(hz.view.afterimage, 0.75)
end)

test("the images of a game have a limit", function()
  fails("one sheet too many; a game may have 4096", function()
    for i = 0, 4096 do ships { cell = { 1 + i % 128, 1 + i // 128 % 32 } } end
  end)
end)
