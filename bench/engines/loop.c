// The plain loop: every bullet against every target.
#include "engines/plain.h"

static void step(void *world) {
    plain_world *self = world;
    plain_move(self);

    const plain_target *targets = self->targets;
    int target_count = self->target_count;
    float radius = self->swarm.radius;
    for (int bullet = 0; bullet < self->bullet_count; bullet++) {
        hz_vec2 center = self->bullets[bullet].position;
        for (int target = 0; target < target_count; target++) {
            if (plain_overlap(&targets[target], center, radius)) {
                plain_add_hit(self, bullet, target);
            }
        }
    }
}

const bench_engine loop_engine = PLAIN_ENGINE("loop", step, 0);
