# What only Windows has: the DLLs.

set_target_properties(hazumi_shared hazumi_obaq obaq-replay PROPERTIES EXCLUDE_FROM_ALL OFF)

add_program(play_from_dll everything/play.c hazumi::hazumi_shared)

file(GLOB cases CONFIGURE_DEPENDS ${root}/tests/obaq/cases/*.case)
add_run(obaq_cases obaq-replay ${cases} DEPENDS hazumi_obaq ${cases})

set(lister ${root}/tests/cross/list_bindings.awk)
set(listed ${root}/include/hazumi/obaq.h ${root}/src/obaq/hsp_host.h ${root}/bindings/hsp/obaq.as)
add_custom_command(OUTPUT bindings.h
  COMMAND awk -f ${lister} ${listed} >bindings.part
  COMMAND ${CMAKE_COMMAND} -E rename bindings.part bindings.h
  DEPENDS ${lister} ${listed})
add_program(call_as_hsp cross/call_as_hsp.c "")
target_compile_definitions(call_as_hsp PRIVATE HAS_BULLETML=$<TARGET_EXISTS:hazumi_bulletml>)
target_sources(call_as_hsp PRIVATE bindings.h)
target_include_directories(call_as_hsp PRIVATE ${PROJECT_BINARY_DIR})
add_run(call_as_hsp call_as_hsp DEPENDS hazumi_obaq)
