// Looks in on a running game from a timer of the processor's time. A run that proves slow has its
// instructions counted, and one that is late is stopped.
#ifndef RUNNER_GUARD_WATCH_H
#define RUNNER_GUARD_WATCH_H

#include "guard/limits.h"

// One run at a time, always on the same thread.
void begin_watch(game_limits *limits);
void end_watch(void);

#endif
