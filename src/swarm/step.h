// One frame of one swarm.
#ifndef HZ_SWARM_STEP_H
#define HZ_SWARM_STEP_H

#include "swarm/passages.h"

// One swarm in one step.
typedef struct hz_swarm_step {
    hz_bullets *bullets;
    hz_passages *passages;
    const hz_rules *rules;
    hz_swarm_frame *frame;
} hz_swarm_step;

// Drops the bullets that were removed, which changes the indices of others.
void hz_bullets_start_step(hz_bullets *bullets);

typedef struct hz_flown {
    int leaving;   // how many bullets were given HZ_MARK_LEAVING
    bool complete; // nothing was left out for want of memory
} hz_flown;

// The middle of a step, for the bullets from `first`, which starts a batch, to before `end`.
hz_flown hz_fly_batches(const hz_swarm_step *swarm, bool traces, int first, int end);

// Short of memory, it moves the bullets all the same, leaves out hits, and returns false.
bool hz_bullets_step(const hz_swarm_step *swarm);

#endif
