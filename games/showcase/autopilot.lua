-- Plays the demo, with the controls that a player has. It tries each way that the plane could go,
-- and takes the one that keeps clearest of harm and best lines up a shot.
local bullets = require "bullets"
local field = require "field"

local SIGHT = 110 -- pixels
local FORESIGHT = 16 -- frames
local COMFORT = 15 -- the gap that it likes to keep
local CROWD = 55 -- threats in sight that are worth a spare bomb
local REACTION = 2 -- frames from one decision to the next

local autopilot = {}

local WAYS = { hz.vec2(0, 0) }
for i = 1, 8 do WAYS[#WAYS + 1] = hz.from_angle(i * math.pi / 4) end

---A circle that moves, measured from the plane. Plain numbers keep the inner loop quick.
---@alias Threat {x: number, y: number, dx: number, dy: number, radius: number, delay: integer}

---@param here hz.Vec2
---@return Threat[]
local function threats_near(here)
  local threats, area = {}, { min = here - { SIGHT, SIGHT }, max = here + { SIGHT, SIGHT } }

  ---@param position hz.Vec2
  ---@param velocity hz.Vec2
  ---@param radius number
  ---@param delay? integer Frames until it is harmful.
  local function note(position, velocity, radius, delay)
    local x, y = position.x - here.x, position.y - here.y
    if math.abs(x) + math.abs(y) > 2 * SIGHT then return end
    threats[#threats + 1] = {
      x = x, y = y, dx = velocity.x, dy = velocity.y, radius = radius, delay = delay or 0,
    }
  end

  for _, kind in pairs(bullets.kinds) do
    for _, bullet in ipairs(kind.swarm:bullets(area)) do
      note(bullet.position, bullet.velocity, kind.radius)
    end
  end
  for _, found in ipairs(hz.world:overlap(hz.circle(SIGHT):at(here), "enemy")) do
    note(found.body.position, found.body.velocity, found.body.radius)
  end
  for _, laser in ipairs(bullets.lasers()) do
    local path = laser:path()
    if laser.speed > 0 then
      note(laser.position, hz.from_angle(laser.angle, laser.speed), laser.width)
      for i = 1, #path, 4 do note(path[i], WAYS[1], laser.width) end
    else
      local along = (path[2] - path[1]):normalize()
      local nearest = path[1] + along * math.max((here - path[1]):dot(along), 0)
      for step = -72, 72, 12 do note(nearest + along * step, WAYS[1], laser.width, laser.delay) end
    end
  end
  return threats
end

---@param threats Threat[]
---@param velocity hz.Vec2 Of the plane.
---@return number danger
---@return boolean is_fatal It would be hit before the next decision.
local function judge(threats, velocity)
  local danger, is_fatal, own_dx, own_dy = 0, false, velocity.x, velocity.y
  for i = 1, #threats do
    local threat = threats[i]
    local x, y, dx, dy = threat.x, threat.y, threat.dx - own_dx, threat.dy - own_dy
    local when = -(x * dx + y * dy) / (dx * dx + dy * dy + 1e-6) -- the two are nearest
    when = math.min(math.max(when, 1, threat.delay), FORESIGHT)
    local gap = ((x + dx * when) ^ 2 + (y + dy * when) ^ 2) / (threat.radius + COMFORT) ^ 2
    if gap < 1 then
      gap = math.sqrt(gap) * (threat.radius + COMFORT) - threat.radius - 3
      danger = danger + ((COMFORT - gap) ^ 2 + (gap < 2 and 3000 or 0)) / (when + 2)
      is_fatal = is_fatal or gap < 0.5 and when < REACTION + 2
    end
  end
  return danger, is_fatal
end

---The enemy ahead that is most worth a shot: a large prize, near the plane's height.
---@param here hz.Vec2
---@return hz.Body?
local function choose_prey(here)
  local prey, best = nil, -math.huge
  for _, enemy in ipairs(hz.world:bodies "enemy") do
    local at = enemy.position
    if at.x > here.x + 40 and at.x < field.width then
      local worth = math.min(enemy.points / 20, 250) - math.abs(at.y - here.y)
      if worth > best then prey, best = enemy, worth end
    end
  end
  return prey
end

---@param plane hz.Body
---@return Controls
local function decide(plane)
  local here = plane.position
  local threats, prey = threats_near(here), choose_prey(here)
  local goal = hz.vec2(170, prey and prey.position.y or 250)
  local wants_ray = prey ~= nil and prey.radius >= 30 and math.abs(goal.y - here.y) < 40
  local can_spare_a_bomb = hz.state.bombs > 2 and #threats > CROWD

  local best, least = nil, math.huge
  for _, focus in ipairs { false, true } do
    for _, move in ipairs(WAYS) do
      local velocity = move * (focus and plane.slow_speed or plane.speed)
      local cost, is_fatal = judge(threats, velocity)
      local soon = here + velocity * 5
      cost = cost + math.max(math.abs(soon.x - goal.x) - 30, 0) / 4
      cost = cost + math.max(math.abs(soon.y - goal.y) - 8, 0) / 4
      if soon.x < 16 or soon.y < 14 or soon.y > field.deck - 12 then cost = cost + 1000 end
      if focus ~= wants_ray then cost = cost + 12 end
      if cost < least then
        local bomb = (is_fatal or can_spare_a_bomb) and plane.shield < 4
        best, least = { move = move, focus = focus, fire = true, bomb = bomb }, cost
      end
    end
  end
  return assert(best)
end

---@param plane hz.Body
---@return Controls
function autopilot.steer(plane)
  if plane.age % REACTION == 0 or not plane.plan then
    plane.plan = decide(plane)
  else
    plane.plan.bomb = false
  end
  return plane.plan
end

return autopilot
