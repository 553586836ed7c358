if(NOT TARGET hazumi-bench)
  return()
endif()

foreach(name bulletml_twin engines outline quality scenes trial)
  hazumi_add_test(bench.${name} test_${name}.c puppet.c)
  target_link_libraries(test_bench.${name} PRIVATE hazumi_bench)
endforeach()

add_test(NAME bench.command_line
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_command_line.sh $<TARGET_FILE:hazumi-bench>)
