# `cmake --build build --target games_art` draws the images of all the games anew.

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(draw_games_art ${sources})
hazumi_strict_flags(draw_games_art)
find_package(PNG REQUIRED)
target_link_libraries(draw_games_art PRIVATE PNG::PNG m)

add_custom_target(games_art COMMAND draw_games_art WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/games)
