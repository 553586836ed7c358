// Homing: before each move, every bullet of a swarm turns towards a target, and keeps its speed.
// A script's `home` does the same for one bullet, and takes the place of its swarm's homing.
#ifndef HAZUMI_HOMING_H
#define HAZUMI_HOMING_H

#include "error.h"
#include "handles.h"
#include "math.h"

// A bullet never turns past the target. For one exactly behind, it turns by a positive angle; for
// one at the same place, not at all.
typedef struct hz_homing {
    float turn_rate; // the most, in radians per unit of time. 0 for no homing
    hz_vec2 target;
    hz_body target_body; // whose position is the target instead. Once it is gone they fly straight
} hz_homing;

HZ_API hz_homing hz_swarm_homing(hz_world *world, hz_swarm swarm);
HZ_API hz_status hz_swarm_set_homing(hz_world *world, hz_swarm swarm, hz_homing homing);

#endif
