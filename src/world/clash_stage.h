// The stage of a step that settles which bullets clash, before any of them moves.
#ifndef HZ_WORLD_CLASH_STAGE_H
#define HZ_WORLD_CLASH_STAGE_H

#include "swarm/clashes.h"

// All zero is ready.
typedef struct hz_clash_stage {
    HZ_ARRAY(hz_clash) clashes; // of the last step

    // Used within a step.
    hz_clash_finder finder;
    HZ_ARRAY(hz_keyed) keys;
    HZ_ARRAY(hz_role) roles; // by swarm
} hz_clash_stage;

// `swarms` has an entry for each slot. Those that take no part in the step have no bullets.
typedef struct hz_swarm_steps {
    hz_swarm_step *items;
    int count;
} hz_swarm_steps;

void hz_clashes_start(hz_clash_stage *stage);

// Adds the approaches between all the swarms that are set against each other.
bool hz_clashes_find(hz_clash_stage *stage, hz_swarm_steps swarms);

// Takes the approaches in order of time, makes clashes of those whose bullets are both still there,
// and gives each swarm's frame its roles. `step` counts from 0. False if there is no memory.
bool hz_clashes_settle(hz_clash_stage *stage, hz_swarm_steps swarms, const hz_allocator *allocator,
                       uint64_t step);

// After a swarm's step, which may have moved and removed bullets.
void hz_clashes_follow(hz_clash_stage *stage, const hz_swarm_step *swarm);

void hz_clash_stage_release(hz_clash_stage *stage, const hz_allocator *allocator);

#endif
