-- Stage two: the same enemies at a higher rank, and more of them at once.
local captions = require "captions"
local enemies = require "enemies"
local field = require "field"
local music = require "music"
local play = require "stages.play"
local props = require "stages.props"
local scenery = require "scenery"

local crane, gold_crane, pinwheel = enemies.crane, enemies.gold_crane, enemies.pinwheel
local carp, kite, lantern = enemies.carp, enemies.kite, enemies.lantern
local RIGHT = field.width + 40

local LOOP = hz.spline {
  points = {
    { 0, 0 }, { -300, 0 }, { -400, 110 }, { -290, 200 }, { -210, 90 }, { -420, -20 }, { -860, 30 },
  },
  frames = 380,
}
local STRAIGHT = hz.spline { points = { { 0, 0 }, { -1000, 0 } }, frames = 420 }

---@param y number Of its leader.
---@return fun() task Sends in a skein of nine cranes.
local function skein(y)
  return function()
    for place = -4, 4 do
      crane:spawn(RIGHT + 30 * math.abs(place), y + 34 * place, { path = STRAIGHT, rank = 0.3 })
    end
  end
end

return {
  links = play.links "boss",
  on_frame = play.on_frame,
  on_start = function()
    scenery.build("night", props.SPEED)
    for y = 20, 420, 12 do scenery.release_lantern(y) end
    play.begin()
    hz.music(music.night)
    captions.banner("二面  灯籠", "Stage 2: Lanterns")
  end,

  timeline = {
    { frame = 1, count = 90, every = 30, run = function() scenery.release_lantern() end },
    { frame = 70, run = skein(230) },
    { frame = 170, kind = kite, position = { RIGHT, 90 } },
    { frame = 200, kind = kite, position = { RIGHT, 380 } },
    { frame = 300, kind = crane, position = { RIGHT, 90 }, count = 10, every = 12,
      path = LOOP, rank = 0.6 },
    { frame = 460, kind = pinwheel, position = { RIGHT, 100 }, rank = 1 },
    { frame = 490, kind = pinwheel, position = { RIGHT, 240 }, rank = 1 },
    { frame = 520, kind = pinwheel, position = { RIGHT, 380 }, rank = 1 },
    { frame = 640, kind = gold_crane, position = { 230, 160, 1500 }, count = 9, every = 14,
      rank = 0.6 },
    { frame = 800, kind = carp, position = { RIGHT + 40, 130 }, rank = 0.7 },
    { frame = 880, kind = carp, position = { RIGHT + 40, 340 }, rank = 0.7 },
    { frame = 1100, run = skein(180) },
    { frame = 1200, kind = kite, position = { RIGHT, 70 } },
    { frame = 1230, kind = kite, position = { RIGHT, 230 } },
    { frame = 1260, kind = kite, position = { RIGHT, 390 } },
    { frame = 1330, kind = crane, position = { RIGHT, 400 }, count = 10, every = 12,
      path = LOOP, mirror = "y", rank = 1 },
    { frame = 1560, kind = lantern, position = { RIGHT + 30, 130 }, rank = 0.5, health = 300 },
    { frame = 1680, kind = lantern, position = { RIGHT + 80, 330 }, rank = 0.5, health = 300 },
    { frame = 1900, kind = gold_crane, position = { 230, 240, 1500 }, count = 6, every = 30,
      rank = 0.6 },
    { frame = 2200, run = play.finish },
  },

  map = props.map {
    "............o.....................o...............",
    "............r.........w...........w...............",
    "....o.......w........rwr..........r..........o.o..",
    "...rw.......r........wrw.......w..w..........rwr..",
    "..owrw..H..rwr..T.H.rwrwr..H..rwrorw..T..H..wrwrw.",
  },
}
