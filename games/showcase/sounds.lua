-- The effects: a few notes each, for General MIDI instruments.
return {
  shot = hz.tune { tempo = 300, volume = 0.2, square = "o6 l64 a e" },
  ray = hz.tune { tempo = 300, volume = 0.25, sawtooth = "o3 l32 q8 a > e a" },
  hit = hz.tune { tempo = 300, volume = 0.3, woodblock = "o5 c32" },
  graze = hz.tune { tempo = 300, volume = 0.4, tinkle_bell = "o6 e32" },
  star = hz.tune { tempo = 300, volume = 0.25, glockenspiel = "o6 a32" },
  bounce = hz.tune { tempo = 240, volume = 0.7, marimba = "o5 l32 v15 a > e a" },
  pop = hz.tune { tempo = 240, volume = 0.6, synth_drum = "o3 a16", drums = "x16" },
  blast = hz.tune { volume = 0.9, gunshot = "o3 v15 c4", taiko = "o2 v15 a4", drums = "(k c)4" },
  firework = hz.tune { volume = 0.35, gunshot = "o2 g4", taiko = "o2 e4" },
  warning = hz.tune { tempo = 200, volume = 0.45, square = "o5 l16 [b > e]2" },
  bomb = hz.tune {
    orchestra_hit = "o4 v15 a4", gunshot = "o2 v15 c1", harp = "o4 l64 a > c e a > c e a > c4",
  },
  crash = hz.tune { gunshot = "o2 v15 e2", shamisen = "o5 l32 v15 b a f e c < b a f e4" },
  reward = hz.tune { tempo = 200, celesta = "o5 l16 v15 a > c e a4" },
  select = hz.tune { tempo = 200, koto = "o5 l16 v15 e a" },
  gong = hz.tune { tempo = 60, tubular_bells = "o3 v15 d2", taiko = "o2 v15 l16 d r d d d4" },
  clear = hz.tune {
    tempo = 160, koto = "o4 l16 v15 a > c d e g a > c d e2", strings = "o4 r2 (a > c+ e)2",
    taiko = "o2 v15 a4 a4 a2",
  },
}
