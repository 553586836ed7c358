// Reads a game's files anew, and brings it back to where it was by playing the same input.
#ifndef RUNNER_LOOP_RELOAD_H
#define RUNNER_LOOP_RELOAD_H

#include "loop/session.h"

// From the best to the worst.
typedef enum arrival {
    ARRIVED_BY_WHOLE_RUN,
    ARRIVED_WITHIN_STAGE, // by starting at the stage, and playing the input that it had
    ARRIVED_AT_STAGE_START,
    ARRIVED_NOWHERE, // the game failed, and the session still knows the way for another try
} arrival;

// For a session that has begun, and is not being recorded. Each way there may take `patience`
// seconds, and the one that starts at the stage then stops as far as it has got.
arrival reload_session(session *run, double patience);

#endif
