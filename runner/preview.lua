-- The game that `hazumi preview` plays. preview.c gives it the script and the command line.

local preview = ...

local WIDTH, HEIGHT, ZOOM = 640, 720, 1.25
local COLORS = { "#ff4f9a", "#38c8ff", "#ffb53d", "#7dff9b", "#b287ff", "#ff7350" }
local ARENA = { min = { -1000, -1000 }, max = { 1000, 1200 } }
local CAPACITY = 1 << 20
local REST = 90 -- frames from the end of a pattern to its next start
local RANK_STEP = 0.1

local target = preview.target or hz.vec2(0, 300)
local swarms_by_name, next_start = {}, nil

-- With --stats no bullet is left out, however far it flies.
local function add_swarm()
  local count = #preview.swarms
  preview.swarms[count + 1] = hz.swarm {
    capacity = CAPACITY, shape = hz.circle(2.4), arena = not preview.stats and ARENA,
    color = COLORS[count % #COLORS + 1], glow = 5,
  }
  return preview.swarms[count + 1]
end

local function add_marker(shape, color)
  return hz.body {
    type = "static", shape = shape, angle = -math.pi / 2, color = color .. "40", outline = color,
  }
end

local function start(game)
  if preview.emitter then preview.emitter:destroy() end
  preview.emitter = hz.emitter {
    script = preview.script, swarm = preview.swarms[1], swarms = swarms_by_name,
    target = target, rank = preview.rank, fixed_random = preview.rand,
    on_end = function() next_start = game.frame + REST end,
  }
  next_start = nil
  game.title = ("%s, rank %g. Space: restart. Up, Down: rank. Esc: quit.")
    :format(preview.file:match("[^/]*$"), preview.rank)
end

local function read_keys(game)
  local change = (hz.pressed("up") and RANK_STEP or 0) - (hz.pressed("down") and RANK_STEP or 0)
  if change ~= 0 then preview.rank = math.min(math.max(preview.rank + change, 0), 1) end
  if change ~= 0 or hz.pressed("space") then
    for _, swarm in ipairs(preview.swarms) do swarm:clear() end
    start(game)
  end
  if hz.pressed("escape") then hz.quit() end
end

local function follow_mouse()
  local cursor = hz.mouse.screen_position
  if cursor.x ~= 0 or cursor.y ~= 0 then target = hz.mouse.position end
end

return hz.game {
  size = { WIDTH, HEIGHT }, background = "#080a18",

  on_start = function(game)
    hz.view.zoom, hz.view.offset = ZOOM, { WIDTH / 2, HEIGHT / 3 }
    preview.swarms = {}
    add_swarm()
    for _, name in ipairs(preview.script.swarm_names) do swarms_by_name[name] = add_swarm() end
    preview.boss = add_marker(hz.ngon(6, 11), "#ffe9c2")
    preview.player = add_marker(hz.ngon(3, 9), "#7dffe0")
    start(game)
  end,

  on_frame = function(game)
    if not preview.target then follow_mouse() end
    read_keys(game)
    if game.frame == next_start and not preview.stats then start(game) end
    preview.emitter.target = target
    preview.boss.position, preview.player.position = preview.emitter.position, target
    for _, swarm in ipairs(preview.swarms) do
      if swarm.refused > 0 then
        error(("%s: a swarm is full, at %d bullets"):format(preview.file, CAPACITY), 0)
      end
    end
  end,
}
