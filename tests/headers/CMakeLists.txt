include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER)
  message(STATUS "There is no C++ compiler, so the headers are not tested as C++")
  return()
endif()
enable_language(CXX)

hazumi_add_test(headers.from_cxx test_from_cxx.cpp)
set_target_properties(test_headers.from_cxx PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS OFF)

if(UNIX)
  add_test(NAME headers.alone COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/test_alone.sh
    ${PROJECT_SOURCE_DIR}/include ${CMAKE_C_COMPILER} ${CMAKE_CXX_COMPILER})
endif()
