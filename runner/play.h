// `hazumi run`: plays a game, in a window or without one.
#ifndef RUNNER_PLAY_H
#define RUNNER_PLAY_H

#include "options.h"

// Says on standard error why it failed.
bool play(const run_options *options);

#endif
