# The hazumi program. All but main.c is a library, which the tests link too.

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_image)
pkg_check_modules(ART REQUIRED IMPORTED_TARGET GLOBAL SDL2_ttf libpng)
pkg_search_module(LUA REQUIRED IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54 lua>=5.4)

set(built_in_game games/showcase)
hazumi_embed(${CMAKE_CURRENT_SOURCE_DIR}/preview.lua preview_game.inc)
hazumi_embed(${CMAKE_CURRENT_SOURCE_DIR}/pack/play.sh launcher.inc)
hazumi_embed(${PROJECT_SOURCE_DIR}/LICENSE licence.inc)

file(GLOB sources CONFIGURE_DEPENDS *.c */*.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)

add_library(hazumi_runner STATIC ${sources})
hazumi_strict_flags(hazumi_runner)
hazumi_embed_folder(hazumi_runner BUILT_IN_GAME ${PROJECT_SOURCE_DIR}/${built_in_game})
hazumi_embed_folder(hazumi_runner STARTER_GAME ${PROJECT_SOURCE_DIR}/games/starter)
hazumi_embed_folder(hazumi_runner ANNOTATIONS ${CMAKE_CURRENT_SOURCE_DIR}/annotations)
hazumi_embed_folder(hazumi_runner SOURCE_READER ${CMAKE_CURRENT_SOURCE_DIR}/check/reader)
target_compile_definitions(hazumi_runner PRIVATE BUILT_IN_FOLDER="${built_in_game}/")
target_include_directories(hazumi_runner
  PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}
  PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(hazumi_runner PUBLIC hazumi::bulletml_static PkgConfig::SDL2 PkgConfig::LUA)
target_link_libraries(hazumi_runner PUBLIC PkgConfig::ART)

find_package(GIF 5.1 REQUIRED)
target_link_libraries(hazumi_runner PUBLIC GIF::GIF)
hazumi_late_library(hazumi_runner MIXER_LIBRARY SDL2_mixer SDL2_mixer)
hazumi_late_library(hazumi_runner FLUIDSYNTH_LIBRARY fluidsynth>=2 fluidsynth)

add_executable(hazumi_program main.c)
hazumi_strict_flags(hazumi_program)
target_link_libraries(hazumi_program PRIVATE hazumi_runner)
set_target_properties(hazumi_program PROPERTIES OUTPUT_NAME hazumi)
