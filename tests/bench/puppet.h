// An engine that moves nothing. It keeps what a scene gives it, and a test can pose its bodies.
#ifndef BENCH_TESTS_PUPPET_H
#define BENCH_TESTS_PUPPET_H

#include "engines/engine.h"

typedef struct puppet_world {
    body_state *bodies;
    int body_count, body_capacity;
    shape_spec extra_shapes[64];
    int extra_shape_count;
    swarm_spec swarm;
    bullet_spec *bullets;
    int bullet_count;
    int removals;
    int steps; // so far, and also the number of hits that the last one claims
} puppet_world;

extern const bench_engine puppet_engine;

#endif
