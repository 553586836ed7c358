// hazumi preview: plays a file of BulletML, or a script, outside any game.
#ifndef RUNNER_PREVIEW_H
#define RUNNER_PREVIEW_H

#include "game.h"

// Opens the built-in game that plays the options' file. Close the game either way.
bool preview_open(game_state *game, const run_options *options);

#define STATS_HEADER "frame\tfired\tlive\tmean_x\tmean_y\trms\temitter_x\temitter_y"

// A row of --stats for the frame just played.
void preview_print_stats(game_state *game);

#endif
