#include "window.h"

#include "loop/pads.h"
#include "pacer.h"

#include <SDL.h>
#include <SDL_opengl.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct window {
    SDL_Window *frame;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    pad_set pads;
};

// With no display SDL falls back on drivers that show nothing.
static bool start_video(void) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // Ctrl-C must also end a game stuck in a loop
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    bool invisible = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (invisible && !SDL_getenv("SDL_VIDEODRIVER")) {
        SDL_SetError("there is no display");
        return false;
    }
    return true;
}

static bool create_frame(window *screen, const char *title, int width, int height, Uint32 flags) {
    screen->frame = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                     height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN);
    screen->renderer = screen->frame ? SDL_CreateRenderer(screen->frame, -1, flags) : NULL;
    return screen->renderer != NULL;
}

static void destroy_frame(window *screen) {
    if (screen->renderer) {
        SDL_DestroyRenderer(screen->renderer); // with its texture
    }
    if (screen->frame) {
        SDL_DestroyWindow(screen->frame);
    }
    *screen = (window){0};
}

// Where the processor stands in for a graphics card, X11 shows a plain buffer many times faster.
static bool is_better_without_opengl(void) {
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 || !SDL_GL_GetCurrentContext()) {
        return false;
    }
    const GLubyte *(*get_string)(GLenum) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof get_string); // ISO C has no cast for this
    const char *device = get_string ? (const char *)get_string(GL_RENDERER) : NULL;
    return device && (strstr(device, "llvmpipe") || strstr(device, "softpipe"));
}

static bool create_parts(window *screen, const char *title, int width, int height) {
    bool ok = create_frame(screen, title, width, height, SDL_RENDERER_PRESENTVSYNC);
    if (!ok || is_better_without_opengl()) {
        destroy_frame(screen);
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        ok = create_frame(screen, title, width, height, SDL_RENDERER_SOFTWARE);
    }
    if (!ok || SDL_RenderSetLogicalSize(screen->renderer, width, height) != 0) {
        return false;
    }
    SDL_ShowWindow(screen->frame);
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    screen->texture = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_RGB888,
                                        SDL_TEXTUREACCESS_STREAMING, width, height);
    return screen->texture != NULL;
}

window *window_open(const char *title, int width, int height) {
    window *screen = calloc(1, sizeof *screen);
    if (screen && start_video() && create_parts(screen, title, width, height)) {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // if that fails, there are still the keys
        return screen;
    }
    (void)fprintf(stderr, "hazumi: cannot open a window: %s; add --headless to play without one\n",
                  screen ? SDL_GetError() : "not enough memory");
    window_close(screen);
    return NULL;
}

void window_close(window *screen) {
    if (screen) {
        destroy_frame(screen);
    }
    SDL_Quit();
    free(screen);
}

static int in_16_bits(int number) {
    return SDL_clamp(number, INT16_MIN, INT16_MAX);
}

static void take_event(const SDL_Event *event, input_state *input) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        input_set_button(input, (int)event->key.keysym.scancode, event->type == SDL_KEYDOWN);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button >= SDL_BUTTON_LEFT && event->button.button <= SDL_BUTTON_RIGHT) {
            input_set_button(input, MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT,
                             event->type == SDL_MOUSEBUTTONDOWN);
        }
        break;
    case SDL_MOUSEMOTION:
        input->mouse =
            (hz_vec2){(float)in_16_bits(event->motion.x), (float)in_16_bits(event->motion.y)};
        break;
    case SDL_MOUSEWHEEL:
        input->wheel = in_16_bits(input->wheel + in_16_bits(event->wheel.y));
        break;
    default:
        break;
    }
}

bool window_poll(window *screen, input_state *input) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT) {
            return false;
        }
        take_event(&event, input);
        pads_take_event(&screen->pads, &event, input);
    }
    return true;
}

void window_show(window *screen, const canvas *picture, const char *title) {
    if (strcmp(title, SDL_GetWindowTitle(screen->frame)) != 0) {
        SDL_SetWindowTitle(screen->frame, title);
    }
    SDL_UpdateTexture(screen->texture, NULL, picture->pixels, picture->width * (int)sizeof(pixel));
    SDL_RenderClear(screen->renderer);
    SDL_RenderCopy(screen->renderer, screen->texture, NULL, NULL);
    SDL_RenderPresent(screen->renderer);
}

double window_refresh_rate(const window *screen) {
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(screen->frame), &mode) == 0 &&
                 mode.refresh_rate > 0;
    return known ? mode.refresh_rate : FRAMES_PER_SECOND;
}

double window_clock(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void window_sleep_until(double time) {
    double milliseconds = (time - window_clock()) * 1000;
    if (milliseconds >= 1) {
        SDL_Delay((Uint32)milliseconds);
    }
}
