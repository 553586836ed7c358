if(NOT HAZUMI_EXAMPLES)
  return()
endif()

# In four substeps of 1/240 s the ball goes 1/60 m along, and falls 10 (1 + 2 + 3 + 4) / 240^2.
add_test(NAME examples.first_world COMMAND first_world)
set_tests_properties(examples.first_world PROPERTIES
  PASS_REGULAR_EXPRESSION "^The ball is at \\(0\\.0167, 4\\.9983\\)\\.\n$")

# Both peers must have had to go back, and no call may have failed.
add_test(NAME examples.rollback COMMAND rollback)
set_tests_properties(examples.rollback PROPERTIES PASS_REGULAR_EXPRESSION
  "^Peer 0 went back [1-9][^\n]*\nPeer 1 went back [1-9][^\n]*\nThey agree\\.\n$")

# Each test_NAME.c takes in the example NAME, and watches its window.
if(TARGET PkgConfig::EXAMPLE_SDL)
  file(GLOB programs CONFIGURE_DEPENDS test_*.c)
  foreach(source IN LISTS programs)
    string(REGEX REPLACE ".*/test_(.*)\\.c$" "examples.\\1" name ${source})
    hazumi_add_test(${name} ${source})
    target_link_libraries(test_${name} PRIVATE PkgConfig::EXAMPLE_SDL)
  endforeach()
endif()
