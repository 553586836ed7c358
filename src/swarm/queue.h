// Pairs the points of a batch with the targets in their cells of one level, a round at a time.
#ifndef HZ_SWARM_QUEUE_H
#define HZ_SWARM_QUEUE_H

#include "swarm/kernels.h"

// Points that have yet to be tested against a list of the grid's entries.
typedef struct hz_queue {
    int32_t points[HZ_BATCH + 1];
    int32_t entries[HZ_BATCH];
    int count;
} hz_queue;

// Starts a queue with those points of the batch that are in occupied cells.
void hz_queue_occupied(hz_queue *waiting, hz_simd simd, const hz_grid *grid,
                       const hz_grid_level *level, const float *x, const float *y, hz_batch batch,
                       hz_lookahead ahead);

// Pairs each waiting point with its next target, and lets go of those that have no more. Returns
// how many pairs it wrote, and pads them to a whole block.
int hz_queue_take_round(hz_queue *waiting, const hz_grid *grid, int32_t *points, int32_t *targets);

#endif
