// One frame of one swarm.
#ifndef HZ_SWARM_STEP_H
#define HZ_SWARM_STEP_H

#include "swarm/bullets.h"
#include "swarm/grid.h"
#include "swarm/rules.h"
#include "swarm/strikes.h"

#include <hazumi/world.h>

typedef HZ_ARRAY(hz_hit) hz_hit_array;

// What the world hands a swarm for a frame.
typedef struct hz_swarm_frame {
    hz_simd simd;
    const hz_allocator *allocator;
    float time;
    hz_swarm swarm;       // for the hits to name
    const hz_grid *grids; // of its targets
    int grid_count;
    hz_strikes *strikes; // to work in
    hz_hit_array *hits;  // to add to
} hz_swarm_frame;

// Short of memory, it moves the bullets all the same, leaves out hits, and returns false.
bool hz_bullets_step(hz_bullets *bullets, const hz_rules *rules, const hz_swarm_frame *frame);

#endif
