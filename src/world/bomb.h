// What a call that cancels works with.
#ifndef HZ_WORLD_BOMB_H
#define HZ_WORLD_BOMB_H

#include "swarm/grid.h"

#include <hazumi/cancel.h>

// All zero is ready.
typedef struct hz_bomb {
    HZ_ARRAY(hz_remnant) remnants; // of the last call
    hz_int_array indices;          // of the bullets among them
    HZ_ARRAY(hz_target) targets;   // the shape's hulls
    HZ_ARRAY(hz_corner) corners;
    hz_grid grid;
} hz_bomb;

void hz_bomb_release(hz_bomb *bomb, const hz_allocator *allocator);

#endif
