local function enemy(fields)
  fields.group = "enemy"
  return hz.kind(fields)
end

return {
  shot = hz.kind { type = "bullet" },
  tanker = enemy {
    parameters = { fuel = 1 },
    on_spawn = function(self) self.feul = self.age end, --! 'feul'; did you mean 'fuel'?
    on_frame = function(self) print(self.positoin) end, --! 'positoin'; did you mean 'position'?
  },
}
