// Plays a game that is given as text, and looks at its pictures. The game has a black screen of 200
// by 100, the function `thing` for kinematic bodies, and "quarters.png": 16 by 16 pixels, whose
// quarters are red, green, blue and white. `cell(t)` is a Sprite of those quarters.
#ifndef HZ_TESTS_DRAWN_H
#define HZ_TESTS_DRAWN_H

#define _XOPEN_SOURCE 700

#include "testing.h"

#include "scene.h"

#include <SDL_image.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { BLACK = 0, RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF };

static char folder[] = "/tmp/hazumi-test-XXXXXX";
static game_state game;
static canvas picture;

static int enter_folder(void **state) {
    static const pixel QUARTERS[] = {RED, GREEN, BLUE, WHITE};
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(0, 16, 16, 32, SDL_PIXELFORMAT_RGB888);
    for (int i = 0; i < 4; i++) {
        SDL_FillRect(image, &(SDL_Rect){i % 2 * 8, i / 2 * 8, 8, 8}, QUARTERS[i]);
    }
    bool ok = mkdtemp(folder) && chdir(folder) == 0 && IMG_SavePNG(image, "quarters.png") == 0;
    SDL_FreeSurface(image);
    return !(ok && canvas_create(&picture, 200, 100));
}

static int leave_folder(void **state) {
    game_close(&game);
    canvas_destroy(&picture);
    return remove("quarters.png") || remove("main.lua") || remove(folder);
}

static inline void repaint(float fraction) {
    assert_true(paint_scene(&picture, &game, fraction));
}

// Paints the last of them.
static inline void play_frames(int count) {
    while (count-- > 0) {
        assert_true(game_play_frame(&game));
    }
    repaint(1);
}

static inline void open_game(const char *fields) {
    FILE *file = fopen("main.lua", "w");
    assert_non_null(file);
    fprintf(file,
            "local function thing(t) t.type = 'kinematic'; return hz.body(t) end\n"
            "local function cell(t) t.sheet, t.cell = 'quarters.png', {8, 8}\n"
            "  return hz.sprite(t) end\n"
            "return hz.game { size = {200, 100}, background = '#000', %s }",
            fields);
    assert_int_equal(fclose(file), 0);
    game_close(&game);
    assert_true(game_open(&game, "main.lua"));
    repaint(1);
}

#define START(code) open_game("on_start = function(game) " code " end")

static inline pixel at(double x, double y) {
    return canvas_row(&picture, (int)y)[(int)x];
}

#define assert_pixel(x, y, expected) assert_int_equal(at(x, y), expected)

// The pixels that are not black, and the box about them.
typedef struct ink {
    int count, left, top, right, bottom;
} ink;

static inline ink find_ink(void) {
    ink found = {0, picture.width, picture.height, 0, 0};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            if (at(x, y)) {
                found = (ink){found.count + 1, fmin(found.left, x), fmin(found.top, y),
                              fmax(found.right, x + 1), y + 1};
            }
        }
    }
    return found;
}

#define assert_ink(expected_left, expected_top, expected_right, expected_bottom)                   \
    do {                                                                                           \
        ink found_ = find_ink();                                                                   \
        assert_int_equal(found_.left, expected_left);                                              \
        assert_int_equal(found_.top, expected_top);                                                \
        assert_int_equal(found_.right, expected_right);                                            \
        assert_int_equal(found_.bottom, expected_bottom);                                          \
    } while (0)

static inline uint64_t hash_picture(void) {
    uint64_t hash = 0;
    for (int i = 0; i < picture.width * picture.height; i++) {
        hash = hash * 1000003 + picture.pixels[i];
    }
    return hash;
}

#endif
