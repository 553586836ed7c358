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

local FRAMES_FOR_AN_ATTACK = 30 * 60

return {
  links = play.links "ending",
  on_frame = play.on_frame,
  on_start = function()
    scenery.build("eclipse", 0) -- the bridge stands still, so the heap only grows
    play.begin()
  end,

  run = function()
    captions.banner("三  龍", "The Paper Dragon", field.colors.red)
    sounds.gong:play()
    for x = 60, field.width, 70 do
      wreckage.scatter(hz.vec2(x, -40), 30, 12, { field.colors.red, field.colors.straw })
      hz.wait(5)
    end
    hz.music(music.dragon)
    local head = dragon.head:spawn()
    hz.wait(130)

    local fullness = 0
    hud.bar({ 20, 14 }, field.width - 40, field.colors.red, function() return fullness end)
    for number, attack in ipairs(dragon.attacks) do
      local name = captions.line(34, 17, ("%d/%d  %s"):format(number, #dragon.attacks, attack.name))
      name.on_frame = function() fullness = head.vigor / attack.health end
      if dragon.fight(head, attack, FRAMES_FOR_AN_ATTACK) then
        score.add(10000 * number)
        captions.popup(head.position - { 0, 70 }, 10000 * number)
      end
      name:destroy()
      fullness = 0
      effects.explosion(head.position, 50)
      dragon.shed()
      hz.wait(70)
    end

    dragon.fall(head)
    hz.wait(60)
    play.finish()
  end,
}
