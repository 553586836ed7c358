// Plays a game in a window, with the author's keys, and reloads it when its files are saved.
#ifndef RUNNER_LOOP_WINDOWED_H
#define RUNNER_LOOP_WINDOWED_H

#include "loop/show.h"

// Begins the session, and plays it to its end. Says on standard error why it failed.
bool play_in_window(show *out);

#endif
