local orb = hz.kind { type = "bullet", group = "orb", shape = hz.circle(3), color = "#f6a" }

return {
  orb = orb,
  gunner = hz.kind {
    shape = hz.ngon(5, 16), script = hz.read "script_1.hzs", swarm = orb, rank = 0.5,
    on_signal = { done = function(_, signal) hz.state.signal = signal.value end },
  },
  ship = hz.kind {
    shape = hz.box(20, 20), edge = "stop",
    sprite = { sheet = "ships.png", cell = { 32, 32 }, frames = "(0,3),(1,3)" },
    on_frame = function(self)
      self.velocity = { (hz.held "dash" and 8 or 2) * hz.axis("left", "right"), 0 }
    end,
  },
}
