// Reading the physics' tables into lanes.
#ifndef HZ_PHYSICS_KERNELS_ROWS_H
#define HZ_PHYSICS_KERNELS_ROWS_H

#include "base/lanes_vec2.h"
#include "physics/physics.h"

// Eight hz_motion.
typedef struct motions {
    vec2s linear;
    floats angular;
} motions;

HZ_INLINE motions motions_of(fields row) {
    return (motions){first_two(row), row.at[2]};
}

HZ_INLINE fields motion_fields(motions motion) {
    return (fields){{motion.linear.x, motion.linear.y, motion.angular, zeros()}};
}

// Eight hz_forecast.
typedef struct forecasts {
    vec2s shift;
    floats swing, surprise;
} forecasts;

HZ_INLINE forecasts forecasts_of(fields row) {
    return (forecasts){first_two(row), row.at[2], row.at[3]};
}

// The rows of a column of four-field structs: at eight indices, or the eight of one block.
#define GATHER(column, indices) gather(column, sizeof *(column), indices)
#define LOAD_BLOCK(column, block) load_run((column) + (ptrdiff_t)(block)*HZ_LANES, sizeof *(column))
#define STORE_BLOCK(column, block, row)                                                            \
    store_run((column) + (ptrdiff_t)(block)*HZ_LANES, sizeof *(column), row)

// The row of a longer struct that starts at `field`.
#define GATHER_FROM(array, field, indices) gather(&(array)->field, sizeof *(array), indices)

HZ_INLINE rects load_node(const hz_node *node) {
    return (rects){load2(node->min_x, node->min_y), load2(node->max_x, node->max_y)};
}

#endif
