#include "puppet.h"

#include "support.h"

#include <stdlib.h>

static void *create(const world_spec *spec) {
    return allocate(1, sizeof(puppet_world));
}

static void destroy(void *world) {
    puppet_world *self = world;
    free(self->bodies);
    free(self->bullets);
    free(self);
}

static void step(void *world) {
    puppet_world *self = world;
    self->steps++;
}

static void add_body(void *world, const body_spec *spec) {
    puppet_world *self = world;
    self->bodies =
        reserve(self->bodies, &self->body_capacity, self->body_count + 1, sizeof *self->bodies);
    self->bodies[self->body_count++] = spec->start;
}

static body_state state(void *world, int body) {
    puppet_world *self = world;
    return self->bodies[body];
}

static void add_shape(void *world, int body, const shape_spec *shape) {
    puppet_world *self = world;
    self->extra_shapes[self->extra_shape_count++] = *shape;
}

static void set_velocity(void *world, int body, hz_vec2 velocity) {
    puppet_world *self = world;
    self->bodies[body].velocity = velocity;
}

static void remove_body(void *world, int body) {
    puppet_world *self = world;
    self->removals++;
}

static void replace_body(void *world, int body, const body_spec *spec) {
    puppet_world *self = world;
    self->bodies[body] = spec->start;
}

static void add_hinge(void *world, const hinge_spec *spec) {
}

static void set_position(void *world, int body, hz_vec2 position) {
    puppet_world *self = world;
    self->bodies[body].position = position;
}

static void add_swarm(void *world, const swarm_spec *spec) {
    puppet_world *self = world;
    self->swarm = *spec;
    self->bullets = allocate(spec->capacity, sizeof *self->bullets);
}

static void add_bullet(void *world, bullet_spec bullet) {
    puppet_world *self = world;
    self->bullets[self->bullet_count++] = bullet;
}

static int hit_count(void *world) {
    puppet_world *self = world;
    return self->steps;
}

const bench_engine puppet_engine = {
    .name = "puppet",
    .features = FEATURE_CONTACTS | FEATURE_JOINTS | FEATURE_BULLETS,
    .create = create,
    .destroy = destroy,
    .step = step,
    .add_body = add_body,
    .state = state,
    .add_shape = add_shape,
    .set_velocity = set_velocity,
    .remove_body = remove_body,
    .replace_body = replace_body,
    .add_hinge = add_hinge,
    .set_position = set_position,
    .add_swarm = add_swarm,
    .add_bullet = add_bullet,
    .hit_count = hit_count,
};
