-- A game as the first release read it. Never edit it: every later release must play it as it is.
local kinds = require "parts.kinds"
local state = hz.state

return hz.game {
  title = "Version 1", size = { 600, 400 }, start = "title",
  state = { shots = 0, signal = 0, walked = 0, door = "", ship = 0, mouse = 0, saved = 0 },
  actions = { dash = { "left_shift", "pad_x" } },
  stages = {
    title = {
      links = { go = "play" },
      run = function(stage)
        hz.wait(function() return hz.pressed "start" end)
        hz.wait(5)
        stage:go "go"
      end,
    },
    play = {
      timeline = { { frame = 1, kind = kinds.gunner, position = { 300, 200 } } },
      run = function()
        local ship = kinds.ship:spawn(100, 300)
        local track = hz.track {}
        track:play { velocity = hz.read "patterns_1.txt" }
        for _ = 1, 20 do track:step() end
        state.walked = tostring(track.position)

        local door = hz.cursor { pattern = [[("open",30),('ajar',5),(「shut」,10)]] }
        door:advance(35)
        state.door = door.value

        hz.save("best", { score = 7 })
        state.saved = hz.saved("best").score
        hz.tune({ tempo = 300, square = "o6 l64 [c < a >]2 (c e g)8.", drums = "k s" }):play()

        hz.wait(50)
        state.ship = ship.position.x
        state.mouse = hz.mouse.position.x
        state.shots = kinds.orb.swarm.spawned
      end,
    },
  },
}
