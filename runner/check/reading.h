// Has the Lua program in check/reader go over the source of a game. It runs in a state of its own,
// out of the game's reach.
#ifndef RUNNER_CHECK_READING_H
#define RUNNER_CHECK_READING_H

#include "game.h"

// Takes a game whose declarations have run, or have failed with its `message`. Says on standard
// error all that is wrong. With `takes_folder`, files count even if nothing is seen to require
// them.
bool read_game(game_state *game, bool is_declared, bool takes_folder);

#endif
