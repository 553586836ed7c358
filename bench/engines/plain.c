#include "engines/plain.h"

#include "support.h"

#include <stdlib.h>

static float wrap(float value, float low, float high) {
    if (value < low) {
        return value + (high - low);
    }
    return value >= high ? value - (high - low) : value;
}

void plain_move(plain_world *world) {
    for (int i = 0; i < world->target_count; i++) {
        plain_target *target = &world->targets[i];
        body_state *state = &target->state;
        state->position = hz_vec2_add(state->position, hz_vec2_scale(state->velocity, STEP_TIME));
        state->angle += state->angular_velocity * STEP_TIME;
        target->cosine = cosf(state->angle);
        target->sine = sinf(state->angle);
    }
    hz_rect arena = world->swarm.arena;
    for (int i = 0; i < world->bullet_count; i++) {
        bullet_spec *bullet = &world->bullets[i];
        hz_vec2 moved = hz_vec2_add(bullet->position, hz_vec2_scale(bullet->velocity, STEP_TIME));
        bullet->position.x = wrap(moved.x, arena.min.x, arena.max.x);
        bullet->position.y = wrap(moved.y, arena.min.y, arena.max.y);
    }
    world->hit_count = 0;
}

void plain_add_hit(plain_world *world, int bullet, int target) {
    world->hits =
        reserve(world->hits, &world->hit_capacity, world->hit_count + 1, sizeof *world->hits);
    world->hits[world->hit_count++] = (plain_hit){bullet, target};
}

void *plain_create(const world_spec *spec) {
    (void)spec;
    return allocate(1, sizeof(plain_world));
}

void plain_destroy(void *world) {
    plain_world *self = world;
    free(self->bullets);
    free(self->targets);
    free(self->hits);
    free(self);
}

void plain_add_body(void *world, const body_spec *spec) {
    const shape_spec *shape = &spec->shape;
    if (shape->kind == SHAPE_NGON) {
        give_up("a hand-written target is a circle or a box, not an n-gon");
    }
    plain_world *self = world;
    bool is_box = shape->kind == SHAPE_BOX;
    self->targets = reserve(self->targets, &self->target_capacity, self->target_count + 1,
                            sizeof *self->targets);
    self->targets[self->target_count++] = (plain_target){
        .state = spec->start,
        .is_box = is_box,
        .half_size =
            is_box ? hz_vec2_scale(shape->size, 0.5f) : (hz_vec2){shape->radius, shape->radius},
    };
}

body_state plain_state(void *world, int body) {
    plain_world *self = world;
    return self->targets[body].state;
}

void plain_set_position(void *world, int body, hz_vec2 position) {
    plain_world *self = world;
    self->targets[body].state.position = position;
}

void plain_add_swarm(void *world, const swarm_spec *spec) {
    plain_world *self = world;
    self->swarm = *spec;
    self->bullets = allocate(spec->capacity, sizeof *self->bullets);
}

void plain_add_bullet(void *world, bullet_spec bullet) {
    plain_world *self = world;
    if (self->bullet_count == self->swarm.capacity) {
        give_up("the swarm is full");
    }
    self->bullets[self->bullet_count++] = bullet;
}

int plain_hit_count(void *world) {
    plain_world *self = world;
    return self->hit_count;
}
