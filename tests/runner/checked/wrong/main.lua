-- A comment "--! TEXT" is the end of what `hazumi check` must say of its line.
local kinds = require "parts.kinds"
local player
local state = hz.state

local function explode(object)
  object:destory() --! Body: unknown field 'destory'; did you mean 'destroy'?
end

local function steer(self)
  self.velocty = { 1, 0 } --! Body: unknown field 'velocty'; did you mean 'velocity'?
end

local fan = hz.kind {
  parameters = {
    points = 100,
    cash = function(self) return self.ponits end, --! unknown field 'ponits'; did you mean 'points'?
  },
  on_frame = steer,
  on_death = function(self)
    explode(self)
    print(self.position.z) --! Vec2: unknown field 'z'
    print(self.fuel) --! Body: unknown field 'fuel'
    hz.state.scroe = 1 --! hz.state: unknown field 'scroe'; did you mean 'score'?
  end,
  on_hit = {
    shot = function(_, shot) shot:destry() end, --! 'destry'; did you mean 'destroy'?
  },
}

local function start()
  state.lives = 1 --! hz.state: unknown field 'lives'
  hz.wiat(1) --! hz: unknown name 'wiat'; did you mean 'wait'?
  hz.world.gravty = { 0, 1 } --! World: unknown field 'gravty'; did you mean 'gravity'?
  player = hz.body {
    shape = hz.circle(1),
    positon = { 1, 2 }, --! hz.body: unknown field 'positon'; did you mean 'position'?
    sprite = { shet = "ships.png" }, --! unknown field 'shet'; did you mean 'sheet'?
  }
  player.sprite = "ships.png" --! cannot read 'ships.png': there is no such file*
  hz.sound "parts/kinds.lua" --! hz.sound: cannot play 'parts/kinds.lua': *
  hz.read "map.txt" --! hz.read: cannot read 'map.txt': there is no such file*
  require "parts.kind" --! there is no module 'parts.kind'; did you mean 'parts.kinds'?
  fan:spawn(1, 2, { pionts = 5 }) --! Kind:spawn: unknown field 'pionts'; did you mean 'points'?
  fan:ring { count = 3, raduis = 5 } --! unknown field 'raduis'; did you mean 'radius'?
  kinds.shot:spawn { health = 1 } --! Kind:spawn: unknown field 'health'
  for _, other in ipairs(fan:objects()) do
    other.helth = 1 --! unknown field 'helth'; did you mean 'health'?
  end
end

return hz.game {
  actions = { dash = "left_shift" },
  state = { score = 0 },
  start = "one",
  stages = {
    one = {
      links = { clear = "two" },
      on_start = start,
      on_frame = function(stage)
        if hz.pressed "dahs" then return end --! unknown action or key 'dahs'; did you mean 'dash'?
        print(hz.axis("left", player and "rihgt")) --! 'rihgt'; did you mean 'right'?
        stage:go "again" --! Stage:go: unknown link 'again'
      end,
    },
    two = { links = { again = "one" }, run = function() require "parts.late" end },
  },
}
