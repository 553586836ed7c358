// The order in which things are drawn.
#ifndef RUNNER_SCENE_ORDER_H
#define RUNNER_SCENE_ORDER_H

#include <stdbool.h>
#include <stdint.h>

// Within a layer, they are drawn in this order.
typedef enum sight_kind {
    BACKDROP_SIGHT,
    BODY_SIGHT,
    JOINT_SIGHT,
    LASER_SIGHT,
    SWARM_SIGHT
} sight_kind;

// One thing to draw. A whole swarm is one; its bullets are never sorted.
typedef struct sight {
    int layer;
    sight_kind kind;
    float z;
    int first_figure, figure_count; // of the draw list. A body may have several sights
    uint64_t birth;
    const void *object; // its record
} sight;

// By layer, kind, depth from the farthest, birth and first figure.
void sort_sights(sight *sights, int count);

#endif
