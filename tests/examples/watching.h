// Include this, and then an example. It runs with no display and on a clock that ticks a sixtieth
// of a second for each picture, and the test is told what each picture shows.
#ifndef HZ_TESTS_EXAMPLES_WATCHING_H
#define HZ_TESTS_EXAMPLES_WATCHING_H

#include "testing.h"

#include <SDL.h>

// The pixels of one colour.
typedef struct blob {
    int area;
    hz_vec2 center;
    float top;
} blob;

typedef struct picture {
    blob blue, orange;
} picture;

typedef struct mouse_move {
    int picture, x, y; // it comes after that picture
} mouse_move;

static picture seen[500];
static int shown, to_show;
static const mouse_move *next_move;

static blob find_blob(const SDL_Surface *screen, Uint32 color) {
    double x_sum = 0, y_sum = 0;
    blob found = {0};
    for (int y = screen->h - 1; y >= 0; y--) {
        const Uint32 *row = (const Uint32 *)screen->pixels + y * screen->pitch / 4;
        for (int x = 0; x < screen->w; x++) {
            if ((row[x] & 0xFFFFFF) == color) {
                found.area++;
                found.top = (float)y;
                x_sum += x + 0.5;
                y_sum += y + 0.5;
            }
        }
    }
    found.center = (hz_vec2){x_sum / SDL_max(found.area, 1), y_sum / SDL_max(found.area, 1)};
    return found;
}

static void watch_present(SDL_Renderer *renderer) {
    SDL_RenderPresent(renderer);
    const SDL_Surface *screen = SDL_GetWindowSurface(SDL_RenderGetWindow(renderer));
    seen[shown] = (picture){find_blob(screen, 0x46BEFF), find_blob(screen, 0xFF963C)};
    SDL_FlushEvent(SDL_MOUSEMOTION);
    if (next_move && next_move->x && next_move->picture == shown) {
        SDL_PushEvent(
            &(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = next_move->x, .y = next_move->y}});
        next_move++;
    }
    if (++shown == to_show) {
        SDL_PushEvent(&(SDL_Event){SDL_QUIT});
    }
}

static Uint64 watch_ticks(void) {
    return (Uint64)shown * 1000 / 60;
}

int run_example(void);

// `moves` ends with a zeroed one, or is NULL.
static void watch(int pictures, const mouse_move *moves) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    SDL_setenv("SDL_RENDER_VSYNC", "0", 1);
    shown = 0;
    to_show = pictures;
    next_move = moves;
    assert_int_equal(run_example(), 0);
    assert_int_equal(shown, pictures);
    next_move = NULL;
}

#define SDL_RenderPresent watch_present
#define SDL_GetTicks64 watch_ticks
#define SDL_Delay(milliseconds) (void)(milliseconds)
#define main run_example

#endif
