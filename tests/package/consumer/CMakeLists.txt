# A stranger's project. SOURCE is find_package, a folder for add_subdirectory, or a git URL.

cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C CXX)

if(SOURCE STREQUAL "find_package")
  find_package(hazumi ${WANTED_VERSION} REQUIRED COMPONENTS ${COMPONENTS})
elseif(SOURCE MATCHES "://")
  include(FetchContent)
  FetchContent_Declare(hazumi GIT_REPOSITORY ${SOURCE} GIT_TAG ${TAG})
  FetchContent_MakeAvailable(hazumi)
else()
  add_subdirectory(${SOURCE} hazumi)
endif()

add_executable(fall_c fall.c)
target_link_libraries(fall_c PRIVATE hazumi::hazumi)
add_executable(fall_cxx fall.cpp)
target_link_libraries(fall_cxx PRIVATE hazumi::hazumi)

if("bulletml" IN_LIST COMPONENTS)
  add_executable(fire fire.c)
  target_link_libraries(fire PRIVATE hazumi::bulletml)
endif()

install(TARGETS fall_c)

# For the tests: what Hazumi must leave as it was.
file(WRITE ${PROJECT_BINARY_DIR}/settings.txt "type=${CMAKE_BUILD_TYPE} \
version=${CMAKE_PROJECT_VERSION} shared=${BUILD_SHARED_LIBS} flags=${CMAKE_C_FLAGS} \
output=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\n")
