// The window: shows a canvas, and gathers input.
#ifndef RUNNER_WINDOW_H
#define RUNNER_WINDOW_H

#include "input.h"
#include "paint/canvas.h"

typedef struct window window;

// On failure it says why on standard error and returns NULL.
window *window_open(const char *title, int width, int height);
void window_close(window *screen);

// Adds what has happened since the last call to `input`. False once the user closes the window.
bool window_poll(window *screen, input_state *input);

void window_show(window *screen, const canvas *picture, const char *title);

double window_refresh_rate(const window *screen); // pictures a second
double window_clock(void);                        // seconds

// Wakes a little early, so that a display that paces its pictures itself never misses one.
void window_sleep_until(double time);

#endif
