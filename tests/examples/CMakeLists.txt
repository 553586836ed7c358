if(NOT HAZUMI_EXAMPLES)
  return()
endif()

# In four substeps of 1/240 s the ball goes 1/60 m along, and falls 10 (1 + 2 + 3 + 4) / 240^2.
add_test(NAME examples.first_world COMMAND first_world)
set_tests_properties(examples.first_world PROPERTIES
  PASS_REGULAR_EXPRESSION "^The ball is at \\(0\\.0167, 4\\.9983\\)\\.\n$")
