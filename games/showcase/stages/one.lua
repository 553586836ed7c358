-- Stage one. The timeline has what flies, and the map what stands on the bridge.
local captions = require "captions"
local enemies = require "enemies"
local field = require "field"
local music = require "music"
local play = require "stages.play"
local props = require "stages.props"
local scenery = require "scenery"

local crane, gold_crane, pinwheel = enemies.crane, enemies.gold_crane, enemies.pinwheel
local RIGHT = field.width + 40

return {
  links = play.links "two",
  on_frame = play.on_frame,
  on_start = function()
    scenery.build("dusk", props.SPEED)
    play.begin()
    hz.music(music.dusk)
    captions.banner("一面  夕焼け", "Stage 1: Afterglow")
  end,

  timeline = {
    { frame = 10, kind = crane, position = { RIGHT, 90 }, count = 7, every = 14 },
    { frame = 40, kind = enemies.lantern, position = { RIGHT + 30, 190 } },
    { frame = 60, kind = crane, position = { RIGHT, 400 }, count = 7, every = 14, mirror = "y" },
    { frame = 240, kind = crane, position = { RIGHT, 50 }, count = 6, every = 20 },
    { frame = 260, kind = gold_crane, position = { 200, 130, 1500 }, count = 5, every = 22 },
    { frame = 680, kind = crane, position = { RIGHT, 420 }, count = 8, every = 14, mirror = "y" },
    { frame = 780, kind = pinwheel, position = { RIGHT, 130 } },
    { frame = 840, kind = pinwheel, position = { RIGHT, 330 } },
    { frame = 960, kind = gold_crane, position = { 220, 260, 1500 }, count = 7, every = 18 },
    { frame = 1120, kind = enemies.carp, position = { RIGHT + 40, 200 } },
    { frame = 1260, kind = crane, position = { RIGHT, 60 }, count = 8, every = 14 },
    { frame = 1420, kind = enemies.kite, position = { RIGHT, 120 } },
    { frame = 1500, kind = enemies.kite, position = { RIGHT, 340 } },
    { frame = 1620, kind = crane, position = { RIGHT, 80 }, count = 8, every = 16, rank = 0.5 },
    { frame = 1700, kind = enemies.carp, position = { RIGHT + 40, 140 } },
    { frame = 1800, kind = enemies.carp, position = { RIGHT + 40, 330 } },
    { frame = 2000, run = play.finish },
  },

  map = props.map {
    "..o.....................................o.........",
    "..w......r..............o...............w.........",
    ".rwr.....w..............r.........w.....r.......o.",
    ".wrw....orw.....w.......w.r......rwr....w......rw.",
    "rwrwr.T.wrwr...rwr..H...rwr..T..wrwrw..orwo.T..wrw",
  },
}
