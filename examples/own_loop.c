// Bodies and bullets in your own SDL2 loop: a gun that follows the mouse shoots down a pyramid.
// Hazumi steps the world and lists what to draw; the window, the time and the drawing are yours.
#include <hazumi/hazumi.h>

#include <SDL.h>

#include <stdio.h>

enum { WIDTH = 640, HEIGHT = 480, ROWS = 8 };

static const double FRAME_TIME = 1.0 / 60;
static const hz_view VIEW = {.zoom = {32, -32}, .offset = {320, 440}}; // metres, with y up
static const hz_vec2 GUN = {-9, 2};

static void build_pyramid(hz_world *world) {
    hz_body_create(
        world, &(hz_body_def){.type = HZ_STATIC, .shape = hz_box(19, 1), .position = {0, -0.5f}});
    for (int row = 0; row < ROWS; row++) {
        for (int column = row; column < ROWS; column++) {
            hz_vec2 place = {(float)column - (float)row / 2 - 1, (float)row + 0.5f};
            hz_body_create(world, &(hz_body_def){.shape = hz_box(0.95f, 1), .position = place});
        }
    }
}

static void fire(hz_world *world, hz_swarm shots, hz_vec2 target, hz_random *random) {
    float angle = hz_vec2_angle(hz_vec2_sub(target, GUN)) + hz_random_float(random, -0.1f, 0.1f);
    hz_bullet shot = {.position = GUN, .velocity = hz_vec2_scale(hz_vec2_from_angle(angle), 15)};
    hz_swarm_spawn(world, shots, &shot, 1);
}

// This world has only two kinds of figure: a polygon for each box, and circles for all the shots.
static void draw(SDL_Renderer *renderer, hz_figure figure) {
    for (int i = 0; i < figure.point_count; i++) {
        hz_vec2 at = figure.points[i], next = figure.points[(i + 1) % figure.point_count];
        if (figure.type == HZ_FIGURE_POLYGONS) {
            SDL_SetRenderDrawColor(renderer, 70, 190, 255, 255);
            SDL_RenderDrawLineF(renderer, at.x, at.y, next.x, next.y);
        } else {
            float radius = figure.radius;
            SDL_FRect square = {at.x - radius, at.y - radius, 2 * radius, 2 * radius};
            SDL_SetRenderDrawColor(renderer, 255, 150, 60, 255);
            SDL_RenderFillRectF(renderer, &square);
        }
    }
}

static void show(SDL_Renderer *renderer, hz_world *world, float fraction) {
    SDL_SetRenderDrawColor(renderer, 16, 20, 36, 255);
    SDL_RenderClear(renderer);
    hz_figures figures = hz_world_draw(
        world, &(hz_draw_def){.screen = {{0, 0}, {WIDTH, HEIGHT}}, .fraction = fraction});
    for (int i = 0; i < figures.count; i++) {
        draw(renderer, figures.items[i]);
    }
    SDL_RenderPresent(renderer);
}

static bool take_events(hz_vec2 *target) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) {
            return false;
        }
        if (event.type == SDL_MOUSEMOTION) {
            *target =
                hz_view_to_world(VIEW, (hz_vec2){(float)event.motion.x, (float)event.motion.y});
        }
    }
    return true;
}

// The world steps 60 times a second on any display, and is drawn between its last two steps.
static void play(SDL_Renderer *renderer, hz_world *world) {
    hz_swarm shots = hz_swarm_create(world, &(hz_swarm_def){.shape = hz_circle(0.07f),
                                                            .mass = 0.1f,
                                                            .targets = HZ_DEFAULT_GROUP,
                                                            .arena = {{-11, -2}, {11, 15}}});
    hz_random random = {0};
    hz_vec2 target = {2, 5};
    double played = (double)SDL_GetTicks64() / 1000;
    while (take_events(&target)) {
        double now = (double)SDL_GetTicks64() / 1000;
        played = SDL_max(played, now - 0.1); // after a stall, let the lost time go
        while (played < now) {
            fire(world, shots, target, &random);
            hz_world_step(world);
            played += FRAME_TIME;
        }
        float fraction = (float)(1 - (played - now) / FRAME_TIME);
        show(renderer, world, fraction > 0 ? fraction : HZ_ZERO);
        SDL_Delay(2); // for a display that does not make us wait
    }
}

int main(void) {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &renderer) != 0) {
        fprintf(stderr, "Cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "Aim with the mouse");

    hz_world *world = hz_world_create(&(hz_world_def){.gravity = {0, -10}});
    hz_world_set_view(world, VIEW);
    build_pyramid(world);
    play(renderer, world);
    hz_world_destroy(world);

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
