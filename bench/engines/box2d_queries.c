// Bullets with the whole of Box2D: the targets are bodies, and each bullet asks their world what
// it overlaps.
#include "engines/box2d.h"
#include "engines/plain.h"
#include "support.h"

#include <stdlib.h>

typedef struct queried_world {
    void *bodies;         // box2d_engine's
    plain_world *bullets; // with no targets
    int asking;           // the bullet whose query is under way
} queried_world;

static void *create(const world_spec *spec) {
    queried_world *self = allocate(1, sizeof *self);
    self->bodies = box2d_engine.create(spec);
    self->bullets = plain_create(spec);
    return self;
}

static void destroy(void *world) {
    queried_world *self = world;
    box2d_engine.destroy(self->bodies);
    plain_destroy(self->bullets);
    free(self);
}

static bool list_hit(b2ShapeId shape, void *context) {
    queried_world *self = context;
    plain_add_hit(self->bullets, self->asking, shape.index1);
    return true;
}

static void step(void *world) {
    queried_world *self = world;
    box2d_engine.step(self->bodies);
    plain_move(self->bullets);

    b2WorldId id = box2d_world_id(self->bodies);
    b2ShapeProxy circle = b2MakeProxy(&b2Vec2_zero, 1, self->bullets->swarm.radius);
    b2QueryFilter filter = b2DefaultQueryFilter();
    for (self->asking = 0; self->asking < self->bullets->bullet_count; self->asking++) {
        hz_vec2 at = self->bullets->bullets[self->asking].position;
        b2World_OverlapShape(id, (b2Pos){at.x, at.y}, &circle, filter, list_hit, self);
    }
}

static void add_body(void *world, const body_spec *spec) {
    box2d_engine.add_body(((queried_world *)world)->bodies, spec);
}

static body_state state(void *world, int body) {
    return box2d_engine.state(((queried_world *)world)->bodies, body);
}

static void set_position(void *world, int body, hz_vec2 position) {
    b2BodyId id = box2d_body_id(((queried_world *)world)->bodies, body);
    b2Body_SetTransform(id, (b2Pos){position.x, position.y}, b2Body_GetRotation(id));
}

static void add_swarm(void *world, const swarm_spec *spec) {
    plain_add_swarm(((queried_world *)world)->bullets, spec);
}

static void add_bullet(void *world, bullet_spec bullet) {
    plain_add_bullet(((queried_world *)world)->bullets, bullet);
}

static int hit_count(void *world) {
    return plain_hit_count(((queried_world *)world)->bullets);
}

const bench_engine box2d_queries_engine = {
    .name = "box2d-world",
    .features = FEATURE_BULLETS | FEATURE_MANY_TARGETS,
    .create = create,
    .destroy = destroy,
    .step = step,
    .add_body = add_body,
    .state = state,
    .set_position = set_position,
    .add_swarm = add_swarm,
    .add_bullet = add_bullet,
    .hit_count = hit_count,
};
