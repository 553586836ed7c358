#include "window.h"

#include "loop/pads.h"
#include "pacer.h"

#include <SDL.h>
#include <SDL_opengl.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PANEL_ALPHA = 232 };

struct window {
    SDL_Window *frame;
    SDL_Renderer *renderer;
    SDL_Texture *picture, *panel; // made when they are first shown
    window_size screen_size;      // the game's
    pad_set pads;
};

bool window_is_likely(void) {
    return strcmp(SDL_GetPlatform(), "Linux") != 0 || SDL_getenv("DISPLAY") ||
           SDL_getenv("WAYLAND_DISPLAY") || SDL_getenv("SDL_VIDEODRIVER");
}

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

// The game's own size, or less where the display has no room for that.
static window_size size_on_display(window_size size, int display) {
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(display, &room) != 0 || room.w < 1 || room.h < 1 ||
        (size.width <= room.w && size.height <= room.h)) {
        return size;
    }
    letterbox box = fit_letterbox(size, (window_size){room.w, room.h});
    return (window_size){box.width, box.height};
}

static bool create_frame(window *screen, const char *title, window_size size, Uint32 flags) {
    screen->frame =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                         size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN);
    screen->renderer = screen->frame ? SDL_CreateRenderer(screen->frame, -1, flags) : NULL;
    return screen->renderer != NULL;
}

static void destroy_frame(window *screen) {
    if (screen->renderer) {
        SDL_DestroyRenderer(screen->renderer); // with its textures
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

static bool create_parts(window *screen, const char *title, window_size size) {
    bool ok = create_frame(screen, title, size, SDL_RENDERER_PRESENTVSYNC);
    if (!ok || is_better_without_opengl()) {
        destroy_frame(screen);
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        ok = create_frame(screen, title, size, SDL_RENDERER_SOFTWARE);
    }
    return ok;
}

static void toggle_full_screen(window *screen) {
    bool is_full = SDL_GetWindowFlags(screen->frame) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(screen->frame, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

window *window_open(const char *title, window_size screen_size, bool is_full_screen) {
    window *screen = calloc(1, sizeof *screen);
    if (screen && start_video() && create_parts(screen, title, size_on_display(screen_size, 0))) {
        screen->screen_size = screen_size;
        if (is_full_screen) {
            toggle_full_screen(screen);
        }
        SDL_ShowWindow(screen->frame);
        SDL_StopTextInput(); // or an input method would take the keys
        SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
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

void window_fit(window *screen, window_size screen_size) {
    if (memcmp(&screen_size, &screen->screen_size, sizeof screen_size) != 0) {
        window_size size = size_on_display(screen_size, SDL_GetWindowDisplayIndex(screen->frame));
        SDL_SetWindowSize(screen->frame, size.width, size.height);
        screen->screen_size = screen_size;
    }
}

window_size window_measure(const window *screen) {
    window_size size;
    SDL_GetWindowSize(screen->frame, &size.width, &size.height);
    return size;
}

static int in_16_bits(int number) {
    return SDL_clamp(number, INT16_MIN, INT16_MAX);
}

static void move_mouse(const window *screen, int x, int y, input_state *input) {
    letterbox box = fit_letterbox(screen->screen_size, window_measure(screen));
    input->mouse.x = (float)in_16_bits(rescale(x - box.x, box.width, screen->screen_size.width));
    input->mouse.y = (float)in_16_bits(rescale(y - box.y, box.height, screen->screen_size.height));
}

// Of keys that are held down, only the step repeats.
static void take_key(window *screen, const SDL_KeyboardEvent *event, input_state *input,
                     window_events *heard) {
    int key = (int)event->keysym.scancode, function = key - SDL_SCANCODE_F1;
    bool is_down = event->type == SDL_KEYDOWN;
    bool is_press = is_down && (!event->repeat || function == KEY_STEP);
    bool is_alt_enter = is_down && key == SDL_SCANCODE_RETURN && event->keysym.mod & KMOD_ALT;
    if (!input_is_reserved(key) && !is_alt_enter) {
        input_set_button(input, key, is_down);
        heard->presses[KEY_ESCAPE] += is_press && key == SDL_SCANCODE_ESCAPE;
    } else if (is_press && (is_alt_enter || key == SDL_SCANCODE_F11)) {
        toggle_full_screen(screen);
    } else if (is_press) {
        heard->presses[function]++;
    }
}

static void take_event(window *screen, const SDL_Event *event, input_state *input,
                       window_events *heard) {
    switch (event->type) {
    case SDL_QUIT:
        heard->is_closed = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(screen, &event->key, input, heard);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button >= SDL_BUTTON_LEFT && event->button.button <= SDL_BUTTON_RIGHT) {
            input_set_button(input, MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT,
                             event->type == SDL_MOUSEBUTTONDOWN);
        }
        break;
    case SDL_MOUSEMOTION:
        move_mouse(screen, event->motion.x, event->motion.y, input);
        break;
    case SDL_MOUSEWHEEL:
        input->wheel = in_16_bits(input->wheel + in_16_bits(event->wheel.y));
        break;
    default:
        pads_take_event(&screen->pads, event, input);
        break;
    }
}

window_events window_poll(window *screen, input_state *input) {
    window_events heard = {0};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        take_event(screen, &event, input, &heard);
    }
    return heard;
}

static void draw(window *screen, SDL_Texture **texture, const canvas *source, letterbox place) {
    int width = 0, height = 0;
    if (*texture) {
        SDL_QueryTexture(*texture, NULL, NULL, &width, &height);
    }
    if (width != source->width || height != source->height) {
        SDL_DestroyTexture(*texture);
        *texture = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_RGB888,
                                     SDL_TEXTUREACCESS_STREAMING, source->width, source->height);
        if (texture == &screen->panel) {
            SDL_SetTextureBlendMode(*texture, SDL_BLENDMODE_BLEND);
            SDL_SetTextureAlphaMod(*texture, PANEL_ALPHA);
        }
    }
    SDL_UpdateTexture(*texture, NULL, source->pixels, source->stride * (int)sizeof(pixel));
    SDL_RenderCopy(screen->renderer, *texture, NULL,
                   &(SDL_Rect){place.x, place.y, place.width, place.height});
}

void window_show(window *screen, const canvas *picture, const canvas *panel, const char *title) {
    if (strcmp(title, SDL_GetWindowTitle(screen->frame)) != 0) {
        SDL_SetWindowTitle(screen->frame, title);
    }
    SDL_RenderClear(screen->renderer);
    if (picture->pixels) {
        window_size size = {picture->width, picture->height};
        draw(screen, &screen->picture, picture, fit_letterbox(size, window_measure(screen)));
    }
    if (panel->pixels) {
        draw(screen, &screen->panel, panel, (letterbox){0, 0, panel->width, panel->height});
    }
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
