// Paints a game: its paused stages and then the one in play, in the looks that the game gave.
#ifndef RUNNER_SCENE_H
#define RUNNER_SCENE_H

#include "game.h"
#include "paint/canvas.h"

// `fraction` runs from the frame before the last, at 0, to the last, at 1. Both say on standard
// error why they failed.
bool paint_scene(canvas *picture, game_state *game, float fraction);

// Over a scene: the outline of all that can hit or be hit in the stage in play, seen or not.
bool paint_hit_shapes(canvas *picture, game_state *game, float fraction);

// Whether a later picture may show what lingers of this frame's, if that is painted.
bool scene_lingers(const game_state *game);

#endif
