-- The dragon's stage, written as one task from its entrance to its fall.
local captions = require "captions"
local dragon = require "dragon"
local effects = require "effects"
local field = require "field"
local hud = require "hud"
local music = require "music"
local play = require "stages.play"
local scenery = require "scenery"
local score = require "score"
local sounds = require "sounds"
local wreckage = require "wreckage"

local SECONDS_FOR_AN_ATTACK = 30

---Shows an attack's name, its health and the time that is left.
---@param head hz.Body
---@param number integer
---@return hz.Body[] gauges
local function show_attack(head, number)
  local attack = dragon.attacks[number]
  local name = captions.line(34, 17, ("%d/%d  %s"):format(number, #dragon.attacks, attack.name))
  local clock = captions.line(34, 17, "", field.colors.gold)
  clock.position = { field.width - 30, 34 }
  clock.on_frame = function() clock.text = SECONDS_FOR_AN_ATTACK - clock.age // 60 end
  local bar = hud.bar({ 20, 14 }, field.width - 40, field.colors.red, function()
    return head.vigor / attack.health
  end)
  return { name, clock, bar }
end

return {
  links = play.links "ending",
  on_frame = play.on_frame,
  on_start = function()
    scenery.build("eclipse", 0) -- the bridge stands still, so the heap only grows
    play.begin()
  end,

  run = function()
    captions.banner("最終面  龍", "The Paper Dragon", field.colors.red)
    sounds.gong:play()
    for x = 60, field.width, 70 do
      wreckage.scatter(hz.vec2(x, -40), 30, 12, { field.colors.red, field.colors.straw })
      hz.wait(5)
    end
    hz.music(music.dragon)
    local head = dragon.head:spawn()
    hz.wait(130)

    for number, attack in ipairs(dragon.attacks) do
      local gauges = show_attack(head, number)
      if dragon.fight(head, attack, 60 * SECONDS_FOR_AN_ATTACK) then
        score.add(10000 * number)
        captions.news("Broken in time: " .. 10000 * number)
      end
      for _, gauge in ipairs(gauges) do gauge:destroy() end
      effects.explosion(head.position, 50)
      dragon.shed()
      hz.wait(70)
    end

    dragon.fall(head)
    hz.wait(60)
    play.finish()
  end,
}
