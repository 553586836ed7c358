-- Names for the cells of the sheets in art/, which games/art draws.

---@param name string
---@param cell hz.Vector
---@return fun(frames: integer|string, fit?: hz.Fit): hz.Sprite cut
local function sheet(name, cell)
  return function(frames, fit)
    return hz.sprite { sheet = "art/" .. name .. ".png", cell = cell, frames = frames, fit = fit }
  end
end

local figure = sheet("figures", { 64, 64 })
local giant = sheet("giants", { 160, 128 })
local bullet = sheet("bullets", { 32, 32 })
local light = sheet("lights", { 192, 192 })
local letter = sheet("letters", { 96, 112 })
local sky = sheet("skies", { 120, 540 })

return {
  plane = { climbing = figure(0), level = figure(1), diving = figure(2) },
  heart = bullet(20), dart = bullet(18), missile = figure(20), bomb = figure(21),

  crane = figure "(8,7),(9,4),(10,3),(11,6),(10,4),(9,4)",
  gold_crane = figure "(12,5),(13,3),(14,2),(15,5),(14,3),(13,3)",
  pinwheel = figure(3), kite = figure(4), helmet = figure(5), barrel = figure(6),
  carp = giant "(0,14),(1,14)", lantern = giant(4),
  dragon = { head = giant(2), roaring = giant(3), coil = giant(5), tail = giant(6) },
  bullet = bullet, -- by its cell: there is a row for each form, and a column for each colour

  red_carton = figure(16), white_carton = figure(17), ball = figure(18), scrap = figure(19, "fill"),
  gate = giant(7), sky_lantern = figure(7),
  skies = { dusk = sky(0), night = sky(1), eclipse = sky(2), dawn = sky(3) },

  star = bullet "(15,3),(16,3),(17,3)", spark = bullet(19),
  glow = light(0), ring = light(1), moon = light(2),
  letters = { letter(0), letter(1), letter(2), letter(3), letter(4), letter(5) },
}
