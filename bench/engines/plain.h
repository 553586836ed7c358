// Bullets and targets as a game would write them by hand, in arrays of structs. The engines built
// on this differ only in how they choose the pairs to test.
#ifndef BENCH_PLAIN_H
#define BENCH_PLAIN_H

#include "engines/engine.h"

#include <math.h>

// A circle or a box about its body's origin, which nothing deflects.
typedef struct plain_target {
    body_state state;
    float cosine, sine; // of its angle
    bool is_box;
    hz_vec2 half_size; // a circle's is its radius
} plain_target;

typedef struct plain_hit {
    int bullet, target;
} plain_hit;

typedef struct plain_world {
    swarm_spec swarm;
    bullet_spec *bullets;
    int bullet_count;
    plain_target *targets;
    int target_count, target_capacity;
    plain_hit *hits;
    int hit_count, hit_capacity;
} plain_world;

// Moves the targets and the bullets, and empties the list of hits.
void plain_move(plain_world *world);

void plain_add_hit(plain_world *world, int bullet, int target);

static inline bool plain_overlap(const plain_target *target, hz_vec2 center, float radius) {
    float x = center.x - target->state.position.x;
    float y = center.y - target->state.position.y;
    if (!target->is_box) {
        float reach = target->half_size.x + radius;
        return x * x + y * y < reach * reach;
    }
    float gap_x = fabsf(target->cosine * x + target->sine * y) - target->half_size.x;
    float gap_y = fabsf(target->cosine * y - target->sine * x) - target->half_size.y;
    if (gap_x >= radius || gap_y >= radius) {
        return false;
    }
    return gap_x <= 0 || gap_y <= 0 || gap_x * gap_x + gap_y * gap_y < radius * radius;
}

// All of an engine but its step.
void *plain_create(const world_spec *spec);
void plain_destroy(void *world);
void plain_add_body(void *world, const body_spec *spec);
body_state plain_state(void *world, int body);
void plain_set_position(void *world, int body, hz_vec2 position);
void plain_add_swarm(void *world, const swarm_spec *spec);
void plain_add_bullet(void *world, bullet_spec bullet);
int plain_hit_count(void *world);

#define PLAIN_ENGINE(engine_name, step_function, more_features)                                    \
    {                                                                                              \
        .name = (engine_name), .features = FEATURE_BULLETS | (more_features),                      \
        .create = plain_create, .destroy = plain_destroy, .step = (step_function),                 \
        .add_body = plain_add_body, .state = plain_state, .set_position = plain_set_position,      \
        .add_swarm = plain_add_swarm, .add_bullet = plain_add_bullet, .hit_count = plain_hit_count \
    }

#endif
