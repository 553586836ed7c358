# The manual: its code runs, its links lead somewhere, and its names and numbers are the product's.

if(CMAKE_CROSSCOMPILING OR NOT TARGET hazumi_bulletml)
  return()
endif()

include(blocks.cmake)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(blocks ${CMAKE_CURRENT_BINARY_DIR}/blocks)
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/docs/*.md)
write_blocks(${blocks} ${pages})

# Every world that a block makes is watched, and what a reader's compiler might refuse is refused.
add_library(docs_watch OBJECT watch.c)
hazumi_common_flags(docs_watch)
target_link_libraries(docs_watch PUBLIC hazumi)
target_compile_definitions(docs_watch INTERFACE hz_world_create=create_watched_world)
if(NOT MSVC)
  target_compile_options(docs_watch INTERFACE -pedantic-errors)
endif()

hazumi_add_test(docs.fragments test_fragments.c)
target_include_directories(test_docs.fragments PRIVATE ${blocks})
target_link_libraries(test_docs.fragments PRIVATE docs_watch hazumi_bulletml)

file(GLOB programs ${blocks}/*.c)
foreach(source IN LISTS programs)
  get_filename_component(name ${source} NAME_WLE)
  hazumi_add_test(docs.${name} ${source})
  target_link_libraries(test_docs.${name} PRIVATE docs_watch)
endforeach()

add_test(NAME docs.bounce COMMAND sh ${here}/test_bounce.sh $<TARGET_FILE:test_docs.README_1>)
add_test(NAME docs.references COMMAND sh ${here}/test_references.sh none)
if(TARGET hazumi_program)
  foreach(name games pages stored)
    add_test(NAME docs.${name}
      COMMAND sh ${here}/test_${name}.sh $<TARGET_FILE:hazumi_program> ${blocks})
  endforeach()
endif()
