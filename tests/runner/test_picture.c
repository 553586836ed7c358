#include "testing.h"

#include "play.h"
#include "scene.h"

#include <SDL_image.h>

#include <stdio.h>

static const char GAME[] = ROOT "/tests/runner/picture_game.lua";

enum { BACKGROUND = 0x000040, RED = 0xFF0000, GREEN = 0x00FF00 };

static pixel pixel_at(const SDL_Surface *image, int x, int y) {
    return ((const pixel *)image->pixels)[y * image->w + x] & 0xFFFFFF;
}

TEST(a_screenshot_has_each_thing_where_the_view_puts_it) {
    const char *path = "runner_picture.png";
    assert_true(play(&(run_options){GAME, path, .frames = 2, .headless = true}));
    SDL_Surface *file = IMG_Load(path);
    assert_non_null(file);
    assert_int_equal(remove(path), 0);
    SDL_Surface *image = SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGB888, 0);
    assert_int_equal(image->w, 200);
    assert_int_equal(image->h, 100);

    // The moving box spans x from 60 to 80 and y from 10 to 30.
    assert_int_equal(pixel_at(image, 60, 10), RED);
    assert_int_equal(pixel_at(image, 79, 29), RED);
    assert_int_equal(pixel_at(image, 59, 20), BACKGROUND);
    assert_int_equal(pixel_at(image, 70, 30), BACKGROUND);

    // The white box begins at x = 10.5, and the outlined one at 80.5.
    assert_near(pixel_at(image, 10, 70) >> 16, 127.5, 1);
    assert_int_equal(pixel_at(image, 11, 70), 0xFFFFFF);
    assert_int_equal(pixel_at(image, 81, 70), 0x00FFFF);
    assert_int_equal(pixel_at(image, 90, 70), BACKGROUND);

    // The bullet is at (150, 60), with a radius of 6.
    assert_int_equal(pixel_at(image, 154, 60), GREEN);
    assert_int_equal(pixel_at(image, 157, 60), BACKGROUND);
    SDL_FreeSurface(image);
    SDL_FreeSurface(file);
}

TEST(a_picture_between_frames_has_things_part_way_and_changes_no_play) {
    game_state game;
    canvas picture;
    assert_true(game_open(&game, GAME) && game_play_frame(&game) && game_play_frame(&game));
    assert_true(canvas_create(&picture, game.width, game.height));
    uint64_t hash = hz_world_hash(game.world);
    for (int quarter = 0; quarter <= 4; quarter++) {
        assert_true(paint_scene(&picture, &game, (float)quarter / 4));
        assert_int_equal(canvas_row(&picture, 20)[39 + 5 * quarter], BACKGROUND);
        assert_int_equal(canvas_row(&picture, 20)[40 + 5 * quarter], RED);
        assert_int_equal(canvas_row(&picture, 35 + 5 * quarter)[150] >> 12 & 15, 15);
        assert_int_equal(canvas_row(&picture, 32 + 5 * quarter)[150], BACKGROUND);
    }
    assert_int_equal(hz_world_hash(game.world), hash);
    canvas_destroy(&picture);
    game_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_screenshot_has_each_thing_where_the_view_puts_it),
        cmocka_unit_test(a_picture_between_frames_has_things_part_way_and_changes_no_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
