local Gate = {}
Gate.__index = Gate

function Gate.new()
  return setmetatable({ positions = {} }, Gate)
end

function Gate:go(place)
  self.angles = self.veloctiy or place
  return self
end

Gate.spawn = function(self, fields)
  self.texts = {}
  return self.positions, fields.wings
end

return Gate
