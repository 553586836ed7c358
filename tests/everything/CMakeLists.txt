# The programs here need no cmocka, so that tests/cross can run them on other platforms.

function(hazumi_add_plain_program name source)
  add_executable(${name} ${ARGN} ${source})
  hazumi_common_flags(${name})
  target_include_directories(${name} PRIVATE
    ${PROJECT_SOURCE_DIR}/tests/cross/stand_in ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PRIVATE hazumi::hazumi_static)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endfunction()

hazumi_add_plain_program(play_everything play.c)

# Only tests/cross builds these. Here they are made known to the linter.
hazumi_add_plain_program(random_games random_games.c EXCLUDE_FROM_ALL)
hazumi_add_plain_program(lanes ../cross/lanes.c EXCLUDE_FROM_ALL)
target_compile_definitions(lanes PRIVATE SIMD=HZ_SIMD_SCALAR)

set(pin sh ${CMAKE_CURRENT_SOURCE_DIR}/test_pinned.sh $<TARGET_FILE:play_everything>)
add_test(NAME everything.pinned COMMAND ${pin})
add_custom_target(renew_pinned_hash COMMAND ${pin} --renew DEPENDS play_everything)
