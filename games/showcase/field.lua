-- The measures and colours that the whole game shares.
return {
  width = 740,
  height = 540,
  deck = 500, -- the y of the bridge that everything falls on

  -- From the back to the front. Nothing in the playfield hides what can hurt.
  layers = {
    sky = 1, fireworks = 2, land = 3, wreckage = 4, shots = 5, enemies = 6, effects = 7,
    player = 8, bullets = 9, heart = 10, text = 11, curtain = 12,
  },

  colors = {
    ink = "#1a1030", paper = "#fff4dc", straw = "#ecd4b0", dim = "#9a92c8",
    red = "#f05848", gold = "#f4c868", jade = "#48c8a0", blue = "#5c94f0",
  },
}
