-- Pages of rigid bodies to play with. A number key picks one, and the mouse drags things.

local WIDTH, HEIGHT = 1280, 720
local GRAVITY = 0.25
local COLORS = { "#ffb03b", "#ff7847", "#19d3c5", "#4aa8ff", "#b48cff", "#ff5d8f" }
local vec2 = hz.vec2

local function between(low, high)
  return low + (high - low) * math.random()
end

local function steering()
  return (hz.held("right") and 1 or 0) - (hz.held("left") and 1 or 0)
end

local function scenery(def)
  def.type = def.type or "static"
  def.color, def.outline = def.color or "#171c38", def.outline or "#4a5594"
  return hz.body(def)
end

local function slab(left, top, right, bottom)
  return hz.box_from_rect { min = { left, top }, max = { right, bottom } }
end

-- A dynamic body. Its tint is kept, so that it can be dimmed while it sleeps.
local function toy(def, tint)
  tint = tint or COLORS[math.random(#COLORS)]
  def.color, def.outline, def.user_data = tint .. "60", tint, tint
  return hz.body(def)
end

local function room()
  return scenery { shape = hz.loop({
    { -20, -2000 }, { WIDTH + 20, -2000 }, { WIDTH + 20, HEIGHT }, { -20, HEIGHT },
  }, 24), color = "#242b52" }
end

local function star(points, radius, waist)
  local outline = {}
  for i = 1, 2 * points do
    outline[i] = hz.from_angle(i * math.pi / points, i % 2 == 0 and radius or radius * waist)
  end
  return hz.polygon(outline)
end

-- Each page builds its bodies, and may return a function to call in every frame.
local pages = {}

local function page(title, build)
  pages[#pages + 1] = { title = title, build = build }
end

page("Bridge. Pull hard to snap it; Space drops a boulder.", function()
  room()
  local previous = scenery { shape = slab(-40, 330, 200, HEIGHT) }
  local far_bank = scenery { shape = slab(1080, 330, WIDTH + 40, HEIGHT) }
  for i = 0, 22 do
    local x = 200 + 40 * i
    local plank = i == 22 and far_bank
      or toy({ shape = hz.box(34, 6, 3), position = { x + 20, 336 }, density = 4 }, COLORS[1])
    hz.joint {
      type = "hinge", body = plank, other_body = previous, anchor = { x, 336 },
      frequency = 1 / 60, damping_ratio = 1, break_force = i % 6 == 5 and 6.5e5 or 0,
    }
    previous = plank
  end
  for i = 0, 9 do
    local position = { 460 + 40 * i, 260 - i % 3 * 50 }
    toy { shape = hz.ngon(4 + i % 4, between(16, 24)), position = position }
  end
  return function()
    if hz.pressed("space") then
      toy { shape = hz.ngon(9, 44), position = { between(400, 880), -50 }, density = 1.5 }
    end
  end
end)

local function ragdoll(at, tint)
  -- A limb runs from its hinge to its tip. Those of one doll are not to catch on each other.
  local function limb(parent, from, to, radius, limit)
    local body = toy({
      shape = hz.capsule({ 0, 0 }, vec2(to[1], to[2]) - from, radius), position = at + from,
      group = tint, passes_through = tint,
    }, tint)
    if parent then
      hz.joint {
        type = "hinge", body = body, other_body = parent, anchor = at + from, limit = limit,
        motor_max_force = 150, -- a motor that wants no speed is friction
      }
    end
    return body
  end
  local hips = limb(nil, { 0, 0 }, { 0, -18 }, 13)
  local chest = limb(hips, { 0, -24 }, { 0, -48 }, 14, { -0.3, 0.7 })
  limb(chest, { 0, -74 }, { 0, -78 }, 13, { -0.5, 0.5 })
  for side = -1, 1, 2 do
    local thigh = limb(hips, { 0, 6 }, { 8 * side, 48 }, 9, { -1.8, 0.5 })
    limb(thigh, { 8 * side, 48 }, { 10 * side, 92 }, 7, { 0, 2.3 })
    local arm = limb(chest, { 0, -50 }, { 18 * side, -20 }, 6, { -2.8, 1 })
    limb(arm, { 18 * side, -20 }, { 32 * side, 10 }, 5, { -2.3, 0 })
  end
  chest:apply_impulse { 9000, 0 }
end

page("Ragdolls. Throw them down the stairs.", function()
  room()
  local stairs = { { -40, HEIGHT } }
  for i = 0, 8 do
    stairs[#stairs + 1] = { i == 0 and -40 or 130 + 80 * i, 250 + 50 * i }
    stairs[#stairs + 1] = { 210 + 80 * i, 250 + 50 * i }
  end
  stairs[#stairs + 1] = { 850, HEIGHT }
  scenery { shape = hz.polygon(stairs) }
  for i = 1, 5 do ragdoll(vec2(60 + 110 * i, 100 + 30 * i), COLORS[i]) end
end)

page("Car. Left and Right drive.", function()
  local function height(x)
    local hills = 60 * math.sin(x / 230) + 25 * math.sin(x / 97) + 90 * math.sin(x / 710)
    return 520 - hills * math.min(math.max(x - 300, 0) / 1200, 1)
  end
  local road = { { -600, 0 } }
  for x = -600, 12000, 25 do road[#road + 1] = { x, height(x) } end
  road[#road + 1] = { 12000, 0 }
  scenery { shape = hz.chain(road, 3), color = "#6673c4", friction = 1 }
  for i = 0, 59 do
    local x = 900 + i // 3 * 500
    toy { shape = hz.box(26, 26), position = { x, height(x) - 22 - i % 3 * 27 }, density = 0.2 }
  end

  local body = toy({ position = { 250, 460 }, shape = hz.polygon {
    { -70, 12 }, { 72, 12 }, { 72, -6 }, { 34, -14 }, { 14, -38 }, { -38, -38 }, { -50, -14 },
    { -70, -12 },
  } }, COLORS[2])
  local axles = {}
  for i, x in ipairs { -44, 46 } do
    local wheel = toy({
      shape = hz.circle(19), position = body:to_world { x, 24 }, friction = 2,
      rolling_resistance = 0.02,
    }, "#dfe4ff")
    axles[i] = hz.joint {
      type = "wheel", body = wheel, other_body = body, limit = { -10, 10 },
      frequency = 4 / 60, damping_ratio = 0.7,
    }
  end
  return function()
    for _, axle in ipairs(axles) do
      axle.motor_speed, axle.motor_max_force = 0.7 * steering(), steering() == 0 and 0 or 18000
    end
    hz.view.offset = hz.view.offset * 0.9 + (vec2(450, 450) - body.position) * 0.1
  end
end)

local TILE = 40
local LEVEL = {
  "#                              #",
  "#                              #",
  "#                              #",
  "#                              #",
  "#                        o o   #",
  "#                       #####  #",
  "#   o o                        #",
  "#  -----                       #",
  "#                              #",
  "#            o o            ---#",
  "#----       #####              #",
  "#                              #",
  "#                    o      ---#",
  "#    ----           ###        #",
  "#                  #####       #",
  "#             o   #######  o o #",
  "##########   ###################",
  "################################",
}

local function layer(character)
  local rows = {}
  for i, row in ipairs(LEVEL) do rows[i] = row:gsub("[^%" .. character .. "]", " ") end
  return rows
end

page("Platforms. Left, Right, Up jumps, Down drops; the right button digs and builds.", function()
  local grid = scenery { shape = hz.tiles(layer("#"), TILE) }.colliders[1]
  local function ledge(def)
    def.one_way, def.color, def.outline = { 0, -1 }, "#19d3c530", "#19d3c5"
    return scenery(def)
  end
  for row, line in ipairs(LEVEL) do
    local y = (row - 1) * TILE
    for first, after in line:gmatch("()%-+()") do
      ledge { shape = slab((first - 1) * TILE, y, (after - 1) * TILE, y + 10) }
    end
    for column in line:gmatch("()o") do
      scenery {
        shape = hz.circle(9), position = { (column - 0.5) * TILE, y + 20 }, sensor = true,
        group = "coin", color = "#ffd76a", outline = "#fff3cf",
      }
    end
  end
  local ferry = ledge { type = "kinematic", shape = hz.box(120, 10), position = { 440, 245 } }
  toy { shape = hz.box(36, 36), position = { 300, 620 }, density = 0.3 }
  local hero = hz.character { step_height = 10, body = hz.body {
    type = "kinematic", shape = hz.box(14, 26, 5), position = { 120, 600 },
    color = "#ff5d8f", outline = "#ffd3e1",
    on_enter = { coin = function(_, coin) coin:destroy() end },
  } }

  return function(frame)
    ferry:drive_to { 640 - 200 * math.cos(frame / 70), 245 }
    local jumps = hero.ground and hz.pressed("up")
    hero.velocity = { 4 * steering(), jumps and -8.5 or hero.velocity.y }
    hero.drop = hz.pressed("down")
    hero:move()
    local column, row = grid:locate_tile(hz.mouse.position)
    if column and row and hz.pressed("mouse_right") then
      grid:set_tile(column, row, grid:tile(column, row) == 0 and "#" or " ")
    end
  end
end)

page("Concave heap. The right button sets off a blast.", function()
  room()
  scenery { shape = hz.polygon {
    { 180, 330 }, { 210, 330 }, { 400, 640 }, { 880, 640 }, { 1070, 330 }, { 1100, 330 },
    { 900, HEIGHT }, { 380, HEIGHT },
  } }
  local crescent = {}
  for i = 0, 8 do
    crescent[i + 1] = hz.from_angle(0.7 + i * 0.61, 32)
    crescent[18 - i] = hz.from_angle(0.7 + i * 0.61, 19)
  end
  local shapes = {
    star(5, 34, 0.45), star(8, 30, 0.65), star(3, 36, 0.3), hz.polygon(crescent),
    hz.polygon { { -24, -24 }, { -8, -24 }, { -8, 8 }, { 24, 8 }, { 24, 24 }, { -24, 24 } },
    hz.tiles({ "###", " # " }, 18):at { -27, -18 },
  }
  return function(frame)
    local kind, place = math.random(#shapes), vec2(between(380, 900), -40)
    if frame <= 420 and frame % 4 == 0 and hz.world:is_free(hz.circle(36):at(place)) then
      toy({ shape = shapes[kind], position = place, angle = between(0, 6) }, COLORS[kind])
    end
    if hz.pressed("mouse_right") then
      hz.world:blast { center = hz.mouse.position, radius = 260, speed = 16 }
    end
  end
end)

page("Works. Conveyors, a sensor that paints, a hook that makes a trampoline.", function(game)
  local screen = scenery { shape = hz.hollow(slab(-60, -60, WIDTH + 60, HEIGHT + 60)) }
  local function belt(from, to, speed)
    scenery { shape = hz.capsule(from, to, 12), surface_speed = speed, friction = 1.5 }
  end
  belt({ 120, 170 }, { 800, 150 }, 2)
  belt({ 420, 330 }, { 1000, 310 }, -2)
  belt({ 560, 660 }, { 1290, 640 }, 3)
  scenery {
    shape = slab(640, 220, 740, 300), sensor = true, color = "#ff5d8f20", outline = "#ff5d8f80",
    on_enter = function(_, parcel) parcel.user_data = COLORS[6] end,
  }
  local trampoline = scenery {
    shape = hz.box(200, 14), position = { 300, 620 }, angle = 0.42, outline = "#19d3c5",
  }
  local mill = toy({ shape = star(4, 70, 0.15), position = { 900, 540 } }, COLORS[5])
  hz.joint { type = "hinge", body = mill, motor_speed = -0.03, motor_max_force = 1e6 }

  -- However fast a parcel lands, it leaves at one speed.
  game.contact_hook = function(encounter)
    if encounter.body_a == trampoline or encounter.body_b == trampoline then
      encounter.restitution = 11 / math.max(encounter.approach_speed, 1)
    end
  end
  return function(frame)
    if frame % 35 == 1 then
      local shape = hz.box(between(16, 30), between(16, 30), 3)
      toy({ shape = shape, position = { 170, -30 }, border = screen }, COLORS[4])
    end
  end
end)

page("Range. Space fires a pellet at 100 pixels a frame; Down freezes the wall.", function()
  room()
  local bricks = {}
  for row = 0, 11 do
    for column = 0, 11 - row do
      local position = { 720 + 34 * column + 17 * row, HEIGHT - 40 - 32 * row }
      bricks[#bricks + 1] = toy({ shape = hz.box(32, 32), position = position }, COLORS[3])
    end
  end
  local muzzle = vec2(80, 560)
  local gun = scenery { shape = hz.capsule({ -40, 0 }, { -12, 0 }, 8), position = muzzle }
  return function()
    local aim = (hz.mouse.position - muzzle):angle()
    gun.angle = aim
    if hz.pressed("space") then
      toy({
        shape = hz.circle(5), position = muzzle, velocity = hz.from_angle(aim, 100), density = 20,
        restitution = 0.4, rolling_resistance = 0.1, continuous = true,
      }, COLORS[1])
    end
    if hz.pressed("down") then
      for _, brick in ipairs(bricks) do brick:disable(2 * 60 * hz.world.substeps) end
    end
  end
end)

local number, play_page, page_frame, drag

local function open(game, wanted)
  for _, body in ipairs(hz.world:bodies()) do body:destroy() end
  number, page_frame, drag = wanted, 0, nil
  game.contact_hook, hz.view.offset = nil, { 0, 0 }
  game.title = ("%d of %d. %s"):format(number, #pages, pages[number].title)
  play_page = pages[number].build(game)
end

local function drag_with_mouse()
  local mouse = hz.mouse.position
  if drag and drag.exists and hz.held("mouse_left") then
    drag.target = mouse
  elseif drag then
    if drag.exists then drag:destroy() end
    drag = nil
  end
  local near = hz.pressed("mouse_left") and not drag
    and hz.world:nearest(mouse, 12, { type = "dynamic" })
  if near then
    drag = hz.joint {
      type = "drag", body = near.body, anchor = mouse, max_force = 100 * near.body.mass,
      color = "#ffffff",
    }
  end
end

local function dim_idle_toys()
  for _, body in ipairs(hz.world:bodies()) do
    local tint, is_idle = body.user_data, body.asleep or body.disabled_for > 0
    if tint then
      body.color = tint .. (is_idle and "28" or "60")
      body.outline = tint .. (is_idle and "90" or "ff")
    end
  end
end

return hz.game {
  size = { WIDTH, HEIGHT }, background = "#070916", gravity = { 0, GRAVITY },

  on_start = function(game) open(game, 1) end,

  on_frame = function(game)
    for wanted = 1, #pages do
      if hz.pressed(tostring(wanted)) then open(game, wanted) end
    end
    if hz.pressed("tab") then open(game, number % #pages + 1) end
    if hz.pressed("escape") then hz.quit() end
    page_frame = page_frame + 1
    if play_page then play_page(page_frame) end
    drag_with_mouse()
    dim_idle_toys()
  end,
}
