-- For test_picture.c: things whose pixels are known, under a view that doubles and shifts them.

return hz.game {
  size = { 200, 100 }, background = "#000040",

  on_start = function()
    hz.view.zoom, hz.view.offset = 2, { 10, 0 }
    hz.body { shape = hz.box(10, 10), position = { 10, 10 }, velocity = { 10, 0 }, color = "#f00" }
    local still = hz.body {
      type = "static", shape = hz.box(20, 10), position = { 10.25, 35 }, color = "#fff",
    }
    still:add_collider { shape = hz.box(10, 10):at { 30, 0 }, color = "#0000", outline = "#0ff" }
    hz.swarm { shape = hz.circle(3), color = "#0f0" }
      :spawn { position = { 70, 10 }, velocity = { 0, 10 } }
  end,
}
