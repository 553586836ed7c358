-- Shapes tumble into a heap under ribbons of rain: over 100,000 live bullets.

local WIDTH, HEIGHT = 1280, 720
local ZOOM_STEP, MIN_ZOOM, MAX_ZOOM = 1.1, 0.1, 10
local RIBBON_COLORS = { "#19d3c5", "#2196ff", "#6c5cff", "#c944ff", "#ff3d8b" }
local SHAPE_COLORS = { "#ffb03b", "#ff7847", "#ffd76a", "#ff5d6c", "#ffe9c2" }

local ribbons = {}
local sparks ---@type hz.Swarm

local function between(low, high)
  return low + (high - low) * math.random()
end

local function add_shape(position)
  local size = between(12, 26)
  local shapes = {
    hz.circle(size),
    hz.box(size * 1.6, size * 1.6, 2),
    hz.capsule({ -size * 0.8, 0 }, { size * 0.8, 0 }, size * 0.55),
    hz.ngon(math.random(3, 6), size * 1.15),
  }
  local color = SHAPE_COLORS[math.random(#SHAPE_COLORS)]
  hz.body {
    shape = shapes[math.random(#shapes)], position = position,
    angular_velocity = between(-0.1, 0.1), angular_damping = 0.03, friction = 0.8,
    color = color .. "50", outline = color,
  }
end

-- A drop that lands now and then flies off as a spark.
---@param hit hz.Hit
local function splash(_, _, hit)
  if math.random() < 0.3 then
    sparks:spray {
      count = 1, position = hit.position, velocity = -hit.velocity * 0.6,
      spread = 2.4, speed_spread = 1.4, acceleration = { 0, 0.05 }, lifetime = math.random(15, 50),
    }
  end
end

-- Each frame a ribbon gains one row of drops. Its two edges sway out of step, so it twists.
local function pour(ribbon, number, frame)
  local x = WIDTH * (number - 0.5) / #ribbons
  local phase = frame / 45 + number * 1.1
  local sway, twist = 0.4 * math.sin(phase), 0.3 * math.sin(phase * 1.7 + number)
  ribbon:line {
    count = 100, acceleration = { 0, 0.006 },
    position = { x - 30, -10 }, velocity = { sway - twist, 1.6 },
    to_position = { x + 30, -10 }, to_velocity = { sway + twist, 1.6 },
  }
end

local grabbed, dragging

local function follow_mouse()
  local view, cursor = hz.view, hz.mouse.screen_position
  if hz.pressed("mouse_left") then
    grabbed, dragging = hz.mouse.position, false
  end
  if hz.held("mouse_left") then
    local pull = cursor - view:to_screen(grabbed)
    dragging = dragging or pull:length() > 4
    if dragging then view.offset = view.offset + pull end
  end
  if hz.released("mouse_left") and not dragging then
    add_shape(hz.mouse.position)
  end

  local factor = hz.mouse.wheel > 0 and ZOOM_STEP or 1 / ZOOM_STEP
  for _ = 1, math.abs(hz.mouse.wheel) do
    local zoom = view.zoom * factor
    if zoom >= MIN_ZOOM and zoom <= MAX_ZOOM then view:zoom_about(cursor, factor) end
  end
end

return hz.game {
  title = "Hazumi sandbox. Click: add a shape. Drag: pan. Wheel: zoom. Esc: quit.",
  size = { WIDTH, HEIGHT }, background = "#070916", gravity = { 0, 0.15 },

  on_start = function()
    hz.body {
      type = "static", shape = hz.box(WIDTH * 4, 200), position = { WIDTH / 2, HEIGHT + 80 },
      color = "#11152b", outline = "#3b4478",
    }
    for number, color in ipairs(RIBBON_COLORS) do
      ribbons[number] = hz.swarm {
        capacity = 40000, shape = hz.circle(0.6), color = color .. "90", glow = 2,
        arena = false, mass = 0.3, on_hit = splash,
      }
    end
    sparks = hz.swarm { shape = hz.circle(0.6), color = "#ffc978", glow = 2, arena = false }
  end,

  on_frame = function(game)
    for number, ribbon in ipairs(ribbons) do pour(ribbon, number, game.frame) end
    if game.frame <= 720 and game.frame % 5 == 0 then
      add_shape { WIDTH / 2 + between(-160, 160), -40 }
    end
    follow_mouse()
    if hz.pressed("escape") then hz.quit() end
  end,
}
