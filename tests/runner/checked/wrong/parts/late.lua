--[==[ A long comment ]]
]==] local text = "two \z
  lines"
return function(stage, things)
  stage:go "claer" --! unknown link 'claer'; did you mean 'clear'?
  things[text]:spawn { angel = 1 } --! unknown field 'angel'; did you mean 'angle'?
  things[1]:destoy() --! unknown method 'destoy'; did you mean 'destroy'?
end
