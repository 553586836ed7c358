# The hazumi program. All but main.c is a library, which the tests link too.

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_image)
pkg_search_module(LUA REQUIRED IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54 lua>=5.4)

hazumi_embed(${PROJECT_SOURCE_DIR}/games/sandbox/main.lua built_in_game.inc)
hazumi_embed(${CMAKE_CURRENT_SOURCE_DIR}/preview.lua preview_game.inc)

file(GLOB sources CONFIGURE_DEPENDS *.c bind/*.c loop/*.c replay/*.c paint/*.c script/*.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)

add_library(hazumi_runner STATIC ${sources})
hazumi_strict_flags(hazumi_runner)
target_include_directories(hazumi_runner
  PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}
  PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(hazumi_runner PUBLIC hazumi_bulletml PkgConfig::SDL2 PkgConfig::LUA)

add_executable(hazumi_program main.c)
hazumi_strict_flags(hazumi_program)
target_link_libraries(hazumi_program PRIVATE hazumi_runner)
set_target_properties(hazumi_program PROPERTIES OUTPUT_NAME hazumi)
