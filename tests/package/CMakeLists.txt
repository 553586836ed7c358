# The tests read ELF files with GNU tools. A stranger's program has no sanitizer or other
# instrumentation, so it could not link a library that has.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR CMAKE_CROSSCOMPILING OR NOT CMAKE_CXX_COMPILER
   OR HAZUMI_SANITIZE OR HAZUMI_SANITIZE_THREADS OR CMAKE_C_FLAGS MATCHES "sanitize|coverage")
  return()
endif()

# Never built here. It tells the linters how the stranger's programs are compiled.
add_library(package_consumer OBJECT EXCLUDE_FROM_ALL consumer/fall.c consumer/fall.cpp consumer/fire.c)
target_link_libraries(package_consumer PRIVATE hazumi)

function(add_package_test name)
  add_test(NAME package.${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.sh ${ARGN})
  set_tests_properties(package.${name} PROPERTIES
    ENVIRONMENT "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER}")
endfunction()

add_package_test(subproject)
set_tests_properties(package.subproject PROPERTIES COST 100) # it is long, so it starts first
if(HAZUMI_INSTALL AND HAZUMI_RUNNER AND HAZUMI_OBAQ)
  add_package_test(install ${PROJECT_BINARY_DIR})
  add_package_test(man_page $<TARGET_FILE:hazumi_program> ${PROJECT_BINARY_DIR}/package/hazumi.1)
endif()
