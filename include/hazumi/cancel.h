// Bombs: ending at once all the bullets and lasers that overlap a shape.
#ifndef HAZUMI_CANCEL_H
#define HAZUMI_CANCEL_H

#include "handles.h"
#include "shape.h"

// Where a bullet was, or one point of a laser's path.
typedef struct hz_remnant {
    hz_swarm swarm;
    hz_laser laser; // in the place of the swarm; stale by now
    int32_t user_data;
    hz_vec2 position;
    hz_vec2 velocity; // a bullet's
} hz_remnant;

// The array lasts until the next call that cancels.
typedef struct hz_remnants {
    const hz_remnant *items;
    int count;
} hz_remnants;

// The shape is in the world, and may be hollow. A bullet with no shape counts as a point. The
// bullets are removed as by hz_swarm_remove, and come in order of index.
HZ_API hz_remnants hz_swarm_cancel(hz_world *world, hz_swarm swarm, hz_shape shape);

// The same for all the swarms, and then all the lasers, that are members of any of `groups`. A
// laser is destroyed whole.
HZ_API hz_remnants hz_world_cancel(hz_world *world, hz_shape shape, uint64_t groups);

#endif
