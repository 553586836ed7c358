// Looks in on a running game from a timer of the processor's time. A run that proves slow has its
// instructions counted, and one that is late is stopped.
#ifndef RUNNER_GUARD_WATCH_H
#define RUNNER_GUARD_WATCH_H

#include "guard/limits.h"

// One task at a time, always on the same thread. Its name, such as "the picture", is for the
// message with which the program ends if the task cannot be stopped.
void begin_watch(game_limits *limits, const char *task);
void end_watch(void);

#endif
