// Handles name the things in a world. An id of zero is "none", and equal ids are the same thing.
// A handle goes stale when its thing is destroyed; using it then is reported and does no harm.
#ifndef HAZUMI_HANDLES_H
#define HAZUMI_HANDLES_H

#include "api.h"

typedef struct hz_world hz_world;

typedef struct hz_body {
    uint64_t id;
} hz_body;

typedef struct hz_collider {
    uint64_t id;
} hz_collider;

typedef struct hz_joint {
    uint64_t id;
} hz_joint;

typedef struct hz_swarm {
    uint64_t id;
} hz_swarm;

typedef struct hz_laser {
    uint64_t id;
} hz_laser;

typedef struct hz_emitter {
    uint64_t id;
} hz_emitter;

// A bullet that a game follows from step to step.
typedef struct hz_bullet_handle {
    hz_swarm swarm;
    uint64_t id;
} hz_bullet_handle;

#endif
