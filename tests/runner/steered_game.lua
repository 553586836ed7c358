-- For the tests of replays. Its play depends on every kind of input, the seed and the save store.

local ship, shots
local shot_count, notches = 0, 0

return hz.game {
  size = { 200, 200 }, gravity = { 0, 0.1 },

  on_start = function()
    ship = hz.body { type = "kinematic", shape = hz.box(30, 10), position = { 100, 180 } }
    shots = hz.swarm { shape = hz.circle(1), glow = 2 }
    for _ = 1, 5 do
      hz.body { shape = hz.ngon(5, 6), position = { math.random(80, 120), math.random(100) } }
    end
  end,

  on_frame = function(game)
    ship.velocity = { hz.axis("left", "right"), 0 }
    notches = notches + hz.mouse.wheel
    if hz.pressed "fire" then
      shot_count = shot_count + 1
      shots:spray { count = 9, spread = 1, position = hz.mouse.position, velocity = { 0, -1 } }
    end
    if hz.released "bomb" then
      print(("frame %d: x=%g shots=%d mouse=%s wheel=%d"):format(
        game.frame, ship.position.x, shot_count, hz.mouse.position, notches))
    end
    if hz.pressed "pause" then hz.quit() end
  end,
}
