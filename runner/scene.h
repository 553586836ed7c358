// Paints a game: the world's draw list, in the looks that the game gave.
#ifndef RUNNER_SCENE_H
#define RUNNER_SCENE_H

#include "game.h"
#include "paint/canvas.h"

// `fraction` runs from the frame before the last, at 0, to the last, at 1. Says on standard error
// why it failed.
bool paint_scene(canvas *picture, game_state *game, float fraction);

#endif
