// The swarms' and lasers' stages of a world's step.
#ifndef HZ_WORLD_SWARM_STAGE_H
#define HZ_WORLD_SWARM_STAGE_H

#include "world/world.h"

// Before the bodies' step.
void hz_swarms_review_targets(hz_swarm_table *swarms, const hz_physics *physics);

// After it. False, with the world's error filled, if it had to leave out hits or clashes.
bool hz_swarms_step(hz_world *world);

#endif
