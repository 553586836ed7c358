# Every LAYER/test_NAME.c is a cmocka program and a CTest test, LAYER.NAME. A folder with a
# CMakeLists.txt of its own declares its tests itself.

find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

function(hazumi_add_test name)
  add_executable(test_${name} ${ARGN})
  hazumi_common_flags(test_${name})
  target_include_directories(test_${name} PRIVATE
    ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(test_${name} PRIVATE hazumi::hazumi_static PkgConfig::CMOCKA)
  set_target_properties(test_${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

file(GLOB folders LIST_DIRECTORIES true CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(folder IN LISTS folders)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
    continue()
  endif()
  file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
  foreach(program IN LISTS programs)
    string(REGEX REPLACE ".*/test_(.*)\\.c$" "\\1" name ${program})
    hazumi_add_test(${folder}.${name} ${program})
  endforeach()
endforeach()
