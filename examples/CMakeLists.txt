# Each NAME.c is a program, build/examples/NAME.

file(GLOB examples CONFIGURE_DEPENDS *.c)
foreach(example IN LISTS examples)
  get_filename_component(name ${example} NAME_WE)
  add_executable(${name} ${example})
  hazumi_strict_flags(${name})
  target_link_libraries(${name} PRIVATE hazumi)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()
