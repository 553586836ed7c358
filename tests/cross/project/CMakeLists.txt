# One of the builds of tests/cross/run.sh: the library, and the programs that are run against it.
# Their tests are build steps, so that only those whose program has changed run again.
#
#   RUNNER   the command that runs a program for this platform
#   TESTS    the library's tests to run, as patterns such as base/* or physics/bad_input

cmake_minimum_required(VERSION 3.21)
project(hazumi_cross_test LANGUAGES C)

get_filename_component(root ${PROJECT_SOURCE_DIR}/../../.. ABSOLUTE)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(HAZUMI_WERROR ON)
set(HAZUMI_OBAQ ${WIN32})
if(WIN32 AND TESTS)
  find_package(EXPAT QUIET) # Debian has none for MinGW, but one may have been built
  set(HAZUMI_BULLETML ${EXPAT_FOUND})
endif()
add_subdirectory(${root} hazumi EXCLUDE_FROM_ALL)

if(EMSCRIPTEN)
  add_link_options(-O0 -sSTACK_OVERFLOW_CHECK=2 -sALLOW_MEMORY_GROWTH
    -sNODERAWFS -sEXIT_RUNTIME)
  if(CMAKE_C_FLAGS MATCHES -pthread)
    add_link_options(-sPTHREAD_POOL_SIZE=4 -Wno-pthreads-mem-growth)
  endif()
elseif(CMAKE_CROSSCOMPILING)
  add_link_options(-static)
endif()

# The scene gets the least stack that docs/platforms.md allows, or MSVC's default. Tests keep large
# things of their own there, and get Emscripten's default of 5 MB, or more.
if(EMSCRIPTEN)
  set(small_stack -sTOTAL_STACK=256KB)
elseif(WIN32)
  set(small_stack LINKER:--stack,1048576)
  add_link_options(LINKER:--stack,8388608)
endif()

function(add_program name source library)
  add_executable(${name} ${root}/tests/${source})
  hazumi_common_flags(${name})
  target_compile_options(${name} PRIVATE -O0) # which compiles soonest
  target_include_directories(${name} PRIVATE
    ${root}/tests/cross/stand_in ${root}/tests ${root}/src ${root}/include)
  target_link_libraries(${name} PRIVATE ${library})
endfunction()

# add_run(NAME PROGRAM [argument...] [DEPENDS file_or_target...])
# Runs a program as a part of the build, and keeps what it printed in NAME.txt if it passed.
function(add_run name program)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" DEPENDS)
  add_custom_command(OUTPUT ${name}.txt
    COMMAND ${RUNNER} $<TARGET_FILE:${program}> ${arg_UNPARSED_ARGUMENTS} >${name}.part
    COMMAND ${CMAKE_COMMAND} -E rename ${name}.part ${name}.txt
    DEPENDS ${program} ${arg_DEPENDS}
    COMMENT "Running ${name}")
  add_custom_target(run_${name} ALL DEPENDS ${name}.txt)
endfunction()

add_program(play everything/play.c hazumi::hazumi_static)
target_compile_definitions(play PRIVATE WATCHES_HELPERS)
target_link_options(play PRIVATE LINKER:--wrap=hz_team_run,--wrap=hz_team_share ${small_stack})
add_run(saved play save world.snapshot game.state)

add_program(random_games everything/random_games.c hazumi::hazumi_static)
add_run(random_games random_games)

foreach(set SCALAR SSE2 AVX2 NEON)
  string(TOLOWER ${set} name)
  if(TARGET hazumi_${name})
    add_program(lanes_${name} cross/lanes.c hazumi::hazumi_static)
    target_compile_definitions(lanes_${name} PRIVATE HZ_LANES_${set} SIMD=HZ_SIMD_${set})
    target_compile_options(lanes_${name} PRIVATE
      $<TARGET_PROPERTY:hazumi_${name},COMPILE_OPTIONS> -w)
    add_run(lanes_${name} lanes_${name})
  endif()
endforeach()

if(WIN32 AND TESTS)
  include(windows.cmake)
endif()

set(left_out "^$")
if(WIN32)
  set(left_out base/test_elementary) # whose oracle is the C library, and MinGW's is not exact enough
elseif(EMSCRIPTEN)
  set(left_out threads/) # whose threads change the rounding mode
endif()

foreach(pattern IN LISTS TESTS)
  string(REPLACE "/" "/test_" pattern ${pattern})
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${root}/tests ${root}/tests/${pattern}.c)
  if(NOT sources)
    message(FATAL_ERROR "There is no tests/${pattern}.c")
  endif()
  list(FILTER sources EXCLUDE REGEX ${left_out})
  foreach(source IN LISTS sources)
    string(REGEX REPLACE "(.*)/test_(.*)\\.c" "test_\\1.\\2" name ${source})
    file(STRINGS ${root}/tests/${source} needs_bulletml REGEX "hazumi/bulletml|obaq_addbulletml")
    if(needs_bulletml AND NOT HAZUMI_BULLETML)
      continue()
    endif()
    add_program(${name} ${source} hazumi::hazumi_static)
    if(needs_bulletml)
      target_link_libraries(${name} PRIVATE hazumi::bulletml_static)
    endif()
    if(source MATCHES ^snapshot/)
      target_compile_definitions(${name} PRIVATE STORED="${root}/tests/snapshot/stored")
    elseif(source MATCHES ^obaq/)
      target_compile_definitions(${name} PRIVATE HERE="${root}/tests/obaq")
      target_link_libraries(${name} PRIVATE hazumi::obaq)
    elseif(source MATCHES ^threads/)
      target_link_libraries(${name} PRIVATE pthread)
    endif()
    add_run(${name} ${name})
  endforeach()
endforeach()
