if(NOT TARGET hazumi_obaq)
  return()
endif()

set(here ${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(source IN LISTS programs)
  string(REGEX REPLACE ".*/test_(.*)\\.c$" "obaq.\\1" name ${source})
  hazumi_add_test(${name} ${source})
  target_link_libraries(test_${name} PRIVATE hazumi_obaq)
  target_compile_definitions(test_${name} PRIVATE HERE="${here}")
endforeach()

file(GLOB cases CONFIGURE_DEPENDS cases/*.case)
foreach(case IN LISTS cases)
  get_filename_component(name ${case} NAME_WE)
  add_test(NAME obaq.case.${name} COMMAND obaq-replay ${case})
endforeach()

add_test(NAME obaq.replay COMMAND sh ${here}/test_replay.sh $<TARGET_FILE:obaq-replay>)
add_test(NAME obaq.interface COMMAND sh ${here}/test_interface.sh $<TARGET_FILE:hazumi_obaq>)

# HSP cannot load a library that needs the sanitizers.
if(NOT HAZUMI_SANITIZE)
  foreach(runtime hsp3cl hsp3dish)
    add_test(NAME obaq.${runtime}
      COMMAND sh ${here}/test_hsp.sh $<TARGET_FILE:hazumi_obaq> ${runtime})
    set_tests_properties(obaq.${runtime} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
  endforeach()
endif()
