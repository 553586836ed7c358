// Bullets with Box2D: its bare tree holds the targets, and each bullet makes one query.
#include "engines/plain.h"

#include <box2d/collision.h>

typedef struct query {
    plain_world *world;
    int bullet;
} query;

static b2AABB box_around(hz_vec2 center, float reach_x, float reach_y) {
    return (b2AABB){{center.x - reach_x, center.y - reach_y},
                    {center.x + reach_x, center.y + reach_y}};
}

static b2AABB target_box(const plain_target *target) {
    float cosine = target->is_box ? fabsf(target->cosine) : 1;
    float sine = target->is_box ? fabsf(target->sine) : 0;
    hz_vec2 half = target->half_size;
    return box_around(target->state.position, cosine * half.x + sine * half.y,
                      sine * half.x + cosine * half.y);
}

static bool test_pair(int proxy, uint64_t target, void *context) {
    (void)proxy;
    const query *asked = context;
    plain_world *world = asked->world;
    hz_vec2 center = world->bullets[asked->bullet].position;
    if (plain_overlap(&world->targets[target], center, world->swarm.radius)) {
        plain_add_hit(world, asked->bullet, (int)target);
    }
    return true;
}

// The queries outnumber the targets by far, so they get a new, tight tree in each step.
static void step(void *world) {
    plain_world *self = world;
    plain_move(self);

    b2DynamicTree tree = b2DynamicTree_Create(self->target_count);
    for (int target = 0; target < self->target_count; target++) {
        b2DynamicTree_CreateProxy(&tree, target_box(&self->targets[target]), 1, (uint64_t)target);
    }
    b2DynamicTree_Rebuild(&tree, true);

    float radius = self->swarm.radius;
    for (int bullet = 0; bullet < self->bullet_count; bullet++) {
        b2AABB box = box_around(self->bullets[bullet].position, radius, radius);
        b2DynamicTree_Query(&tree, box, UINT64_MAX, test_pair, &(query){self, bullet});
    }
    b2DynamicTree_Destroy(&tree);
}

const bench_engine box2d_tree_engine = PLAIN_ENGINE("box2d", step, FEATURE_MANY_TARGETS);
