# `cmake --build build --target showcase_art` draws the images in games/showcase/art anew.

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(draw_showcase_art ${sources})
hazumi_strict_flags(draw_showcase_art)
find_package(PNG REQUIRED)
target_link_libraries(draw_showcase_art PRIVATE PNG::PNG m)

add_custom_target(showcase_art
  COMMAND draw_showcase_art
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/games/showcase/art)
