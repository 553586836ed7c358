// --state: where a game has got to, as lines that a test can look for.
#ifndef RUNNER_LOOP_SUMMARY_H
#define RUNNER_LOOP_SUMMARY_H

#include "game.h"

// Prints the frame, the stage, and the plain values of hz.state. Says on standard error why it
// failed.
bool print_summary(game_state *game);

#endif
