# hazumi-bench. All but main.c is a library, so that the tests can reach it.

if(NOT UNIX OR EMSCRIPTEN)
  message(STATUS "hazumi-bench needs POSIX processes, and is left out")
  return()
endif()

add_library(hazumi_bench STATIC
  support.c options.c report.c snapshots.c trial.c
  engines/engines.c engines/hazumi.c engines/loop.c engines/plain.c
  engines/actors.c scenes/actors.c
  measures/outline.c measures/penetration.c measures/quality.c
  scenes/awkward.c scenes/bodies.c scenes/bullets.c scenes/curtain.c scenes/scenes.c
  scenes/stage.c)
hazumi_strict_flags(hazumi_bench)
target_include_directories(hazumi_bench PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}
  PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
hazumi_embed(${CMAKE_CURRENT_SOURCE_DIR}/scenes/curtain.xml curtain.inc)
target_compile_definitions(hazumi_bench PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(hazumi_bench PUBLIC hazumi_bulletml)

# The loop stands for what a game would otherwise have, so it is built as most games are.
set_source_files_properties(engines/loop.c engines/plain.c PROPERTIES COMPILE_OPTIONS -O2)

if(TARGET hazumi_runner)
  hazumi_embed(${CMAKE_CURRENT_SOURCE_DIR}/scenes/actors.lua actors.inc)
  target_sources(hazumi_bench PRIVATE engines/runner.c)
  target_compile_definitions(hazumi_bench PRIVATE BENCH_HAS_RUNNER)
  target_link_libraries(hazumi_bench PRIVATE hazumi_runner)
endif()

find_package(box2d 3 CONFIG QUIET)
if(box2d_FOUND)
  message(STATUS "hazumi-bench has the box2d engine: Box2D ${box2d_VERSION}")
  target_sources(hazumi_bench PRIVATE engines/box2d.c engines/box2d_queries.c engines/box2d_tree.c)
  target_compile_definitions(hazumi_bench PRIVATE BENCH_HAS_BOX2D)
  target_link_libraries(hazumi_bench PRIVATE box2d::box2d)
else()
  message(STATUS "hazumi-bench has no box2d engine: CMAKE_PREFIX_PATH leads to no Box2D 3")
endif()

find_path(LIBBULLETML_HEADERS bulletml/bulletmlrunner.h)
find_library(LIBBULLETML bulletml)
if(LIBBULLETML_HEADERS AND LIBBULLETML AND CMAKE_CXX_COMPILER)
  message(STATUS "hazumi-bench has the libbulletml engine")
  target_sources(hazumi_bench PRIVATE engines/libbulletml.cpp)
  target_include_directories(hazumi_bench SYSTEM PRIVATE ${LIBBULLETML_HEADERS})
  target_compile_definitions(hazumi_bench PRIVATE BENCH_HAS_LIBBULLETML)
  target_link_libraries(hazumi_bench PRIVATE ${LIBBULLETML})
else()
  message(STATUS "hazumi-bench has no libbulletml engine: it needs libbulletml-dev and C++")
endif()

add_executable(hazumi-bench main.c)
hazumi_strict_flags(hazumi-bench)
target_link_libraries(hazumi-bench PRIVATE hazumi_bench)

if(TARGET hazumi_runner)
  add_executable(hazumi-paint-bench painting/main.c)
  hazumi_strict_flags(hazumi-paint-bench)
  target_link_libraries(hazumi-paint-bench PRIVATE hazumi_runner)
endif()
