// What the program itself writes in the window: errors, notices, and the overlay of figures.
#ifndef RUNNER_LOOP_PANEL_H
#define RUNNER_LOOP_PANEL_H

#include "game.h"
#include "loop/meter.h"
#include "paint/canvas.h"

// Fills the canvas with the message, and the lines of the game's file that it points at.
void paint_error_panel(canvas *page, const char *message, const game_files *files);

// With `spent` it gives the game's counts and those timings; `notice` may be NULL too. Returns the
// part of the canvas that it has used.
canvas paint_status_panel(canvas *page, const game_state *game, const timings *spent,
                          const char *notice);

#endif
