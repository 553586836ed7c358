-- The music. Melodies are written out, bar by bar; what lies under them follows a bass line.

-- MIDI's numbers for the bass notes.
local D, E, F, G, A, B_FLAT, C = 38, 40, 41, 43, 45, 46, 48

---Plays a figure on each root in turn.
---@param settings string How the part begins: its length of note, loudness and place.
---@param roots integer[] One for each bar.
---@param figure integer[] A bar of notes, in semitones above the root.
---@return string part
local function accompany(settings, roots, figure)
  local part = { settings }
  for _, root in ipairs(roots) do
    for _, step in ipairs(figure) do part[#part + 1] = "n" .. root + step end
  end
  return table.concat(part, " ")
end

local RIPPLE = { 12, 19, 24, 19, 31, 24, 19, 24 }
local GALLOP = { 0, 0, 12, 0, 0, 12, 0, 7 }
local music = {}

local roots = { F, G, E, A, F, G, C, C }
music.calm = hz.tune {
  tempo = 92,
  shakuhachi = [[o5 l8 v11
    | a4. g a4 > c4 | d4. c < g2 | e4 g4 b4 g4 | a2. r4
    | a4. > c d4 e4 | g4 e4 d4 c d | c1 < | r1]],
  koto = accompany("l8 v11 p2", roots, RIPPLE),
  slow_strings = { accompany("l1 q8 v9", roots, { 0 }), accompany("l1 q8 v8 p6", roots, { 19 }) },
}

roots = { A, F, G, E, A, F, G, A, F, G, E, A, D, E, F, G }
music.dusk = hz.tune {
  tempo = 148, volume = 0.8,
  pan_flute = [[o5 l8 v13
    | e4 a4 g e d e | c4. d e4 c4 | d4 g4 e d c d | e2. r4
    | e4 a4 b > c < b a | > c4. < a g4 a4 | g e d4 e g b4 | a2. r4
    | > c4 c d c4 < a4 | b4 b > d < b4 g4 | g4 e g b4 g4 | a2 e2
    | d4 f a > d4 c4 < | b4 g e g4 b4 | a4 > c4 e4 c4 < | b2 > d4 < b4]],
  koto = accompany("l8 v10 p2", roots, RIPPLE),
  strings = accompany("l1 q8 v7 p6", roots, { 19 }),
  finger_bass = accompany("l8 v12", roots, GALLOP),
  drums = "l8 v10 [[k h s h k k s h]3 k h s h k s T t]*",
}

roots = { D, D, B_FLAT, C, D, D, B_FLAT, A, G, A, B_FLAT, F, G, A, B_FLAT, C }
music.night = hz.tune {
  tempo = 160, volume = 0.8,
  shamisen = [[o5 l8 v15
    | d d a d g a f d | f g a > c < a2 | b- b- a f d4 f4 | g4 e c e4 g4
    | d d a d g a > c d | f d c < a > d2 < | b- > d < b- a f4 g4 | a2 e4 a4
    | b-4. a g4 d4 | e4. g a2 | f g b- > d f4 d4 | c2 < a2
    | g a b- > d g4 f4 | e4 c4 < a4 > c4 | d4 f4 d4 < b-4 | > c4 e4 g4 e4]],
  vibraphone = accompany("l8 v9 p6", roots, RIPPLE),
  choir = accompany("l1 q8 v8 p2", roots, { 19 }),
  synth_bass = accompany("l8 v11", roots, GALLOP),
  drums = "l8 v10 [[k H s H k H s h16 h16]3 k H s k s16 s16 T t t]*",
}

roots = { E, E, F, E, E, E, F, G, A, A, F, E, A, G, F, F }
music.dragon = hz.tune {
  tempo = 176, volume = 0.8,
  brass = [[o4 l8 v13
    | e4. b4. a b | > e4. < b4. a b | > c4. < a4. f a | b2. r4
    | > e4. < b4. > e f | e4 < b4 a4 b4 | > c4 f4 e4 c4 | d2 < b2
    | > e2 c4 < a4 | > c e a4 g4 e4 | f2 e4 c4 | < b2. r4
    | a4 > c4 e4 a4 | b4 g4 d4 g4 | a4 f4 c4 f4 | f e c < b a f e f]],
  koto = accompany("l8 v11 p2", roots, { 24, 19, 12, 24, 19, 12, 31, 24 }),
  pick_bass = accompany("l8 v13", roots, GALLOP),
  taiko = "o2 l8 v13 p5 [e r r e r r e e]*",
  drums = "l8 v10 [(k c) h s k h k s h [k h s k h k s h]2 l16 s s s s T T t t l8 k s k s]*",
}

music.game_over = hz.tune {
  tempo = 80, koto = "o5 l8 v14 e c < b a f4 e4 < a1", slow_strings = "o3 (d a)1 (< a > e)1",
}

return music
