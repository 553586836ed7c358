// hazumi preview: plays a file of BulletML, or a script, outside any game.
#ifndef RUNNER_PREVIEW_H
#define RUNNER_PREVIEW_H

#include "game.h"

// Given a game that has its options: reads their file, and starts the built-in game that plays it.
bool preview_read(game_state *game);
bool preview_start(game_state *game);

// A row of --stats for the frame just played.
void preview_print_stats(game_state *game);

#endif
