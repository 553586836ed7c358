# The scripts are for Linux: they use GNU tools and bash 4.
if(NOT CMAKE_HOST_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

foreach(name check_layers install_packages makefile)
  add_test(NAME scripts.${name}
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.sh ${PROJECT_SOURCE_DIR})
endforeach()
