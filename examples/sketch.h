// Just enough SDL2 for the small examples: a window, the mouse, discs and lines. It is no part of
// Hazumi, which draws nothing; own_loop.c does without it.
#ifndef EXAMPLES_SKETCH_H
#define EXAMPLES_SKETCH_H

#include <hazumi/math.h>

#include <SDL.h>

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 480 };

static const SDL_Color NIGHT = {16, 20, 36, 255}, GREY = {90, 100, 125, 255};
static const SDL_Color BLUE = {70, 190, 255, 255}, ORANGE = {255, 150, 60, 255};

typedef struct sketch {
    SDL_Window *window;
    SDL_Renderer *renderer;
    double next_frame; // ms
    hz_vec2 mouse;
} sketch;

static inline sketch sketch_open(const char *title) {
    sketch page = {.mouse = {WIDTH / 2.0f, HEIGHT / 4.0f}};
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &page.window, &page.renderer) != 0) {
        fprintf(stderr, "Cannot open a window: %s\n", SDL_GetError());
        exit(EXIT_FAILURE);
    }
    SDL_SetWindowTitle(page.window, title);
    return page;
}

// Shows what was drawn, and waits for the next of 60 frames a second. When the user has closed the
// window, it cleans up and returns false.
static inline bool sketch_next_frame(sketch *page) {
    SDL_RenderPresent(page->renderer);
    double now = (double)SDL_GetTicks64();
    page->next_frame = SDL_max(page->next_frame + 1000.0 / 60, now);
    SDL_Delay((Uint32)(page->next_frame - now));
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_MOUSEMOTION) {
            page->mouse = (hz_vec2){(float)event.motion.x, (float)event.motion.y};
        } else if (event.type == SDL_QUIT) {
            SDL_DestroyRenderer(page->renderer);
            SDL_DestroyWindow(page->window);
            SDL_Quit();
            return false;
        }
    }
    SDL_SetRenderDrawColor(page->renderer, NIGHT.r, NIGHT.g, NIGHT.b, NIGHT.a);
    SDL_RenderClear(page->renderer);
    return true;
}

static inline void sketch_triangle(sketch *page, hz_vec2 a, hz_vec2 b, hz_vec2 c, SDL_Color color) {
    SDL_Vertex corners[] = {
        {{a.x, a.y}, color, {0, 0}}, {{b.x, b.y}, color, {0, 0}}, {{c.x, c.y}, color, {0, 0}}};
    SDL_RenderGeometry(page->renderer, NULL, corners, 3, NULL, 0);
}

static inline void sketch_disc(sketch *page, hz_vec2 center, float radius, SDL_Color color) {
    enum { SIDES = 48 };
    hz_vec2 spoke = {radius, 0};
    for (int i = 1; i <= SIDES; i++) {
        hz_vec2 next = hz_vec2_scale(hz_vec2_from_angle(2 * HZ_PI * (float)i / SIDES), radius);
        sketch_triangle(page, center, hz_vec2_add(center, spoke), hz_vec2_add(center, next), color);
        spoke = next;
    }
}

static inline void sketch_line(sketch *page, hz_vec2 a, hz_vec2 b, float width, SDL_Color color) {
    hz_vec2 side = hz_vec2_scale(hz_vec2_normalize((hz_vec2){a.y - b.y, b.x - a.x}), width / 2);
    sketch_triangle(page, hz_vec2_add(a, side), hz_vec2_add(b, side), hz_vec2_sub(b, side), color);
    sketch_triangle(page, hz_vec2_add(a, side), hz_vec2_sub(b, side), hz_vec2_sub(a, side), color);
}

#endif
