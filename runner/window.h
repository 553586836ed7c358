// The window: shows a canvas, and gathers input.
#ifndef RUNNER_WINDOW_H
#define RUNNER_WINDOW_H

#include "input.h"
#include "loop/letterbox.h"
#include "paint/canvas.h"

typedef struct window window;

// The keys that the program hears. F1 to F5 are the first five; the game also hears Esc.
typedef enum author_key {
    KEY_OVERLAY,
    KEY_HIT_SHAPES,
    KEY_PAUSE,
    KEY_STEP,
    KEY_START_OVER,
    KEY_ESCAPE,
    AUTHOR_KEY_COUNT,
} author_key;

typedef struct window_events {
    bool is_closed;
    int presses[AUTHOR_KEY_COUNT];
} window_events;

// Whether there is any sign of a desktop to open one on. It opens nothing, and says nothing.
bool window_is_likely(void);

// `screen_size` is the game's. On failure it says why on standard error and returns NULL.
window *window_open(const char *title, window_size screen_size, bool is_full_screen);
void window_close(window *screen);

// For a game whose size may have changed. If so, the window's follows.
void window_fit(window *screen, window_size screen_size);
window_size window_measure(const window *screen);

// Adds what has happened since the last call to `input`.
window_events window_poll(window *screen, input_state *input);

// The picture is scaled to fit, between black bars. The panel lies over the window's top left
// corner, unscaled and slightly translucent. Either may have no pixels.
void window_show(window *screen, const canvas *picture, const canvas *panel, const char *title);

double window_refresh_rate(const window *screen); // pictures a second
double window_clock(void);                        // seconds

// Wakes a little early, so that a display that paces its pictures itself never misses one.
void window_sleep_until(double time);

#endif
