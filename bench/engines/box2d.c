// Erin Catto's Box2D 3, on its defaults but for what a scene sets.
#include "engines/box2d.h"

#include "engines/engine.h"
#include "measures/outline.h"
#include "support.h"

#include <math.h>
#include <stdlib.h>

typedef struct box2d_world {
    b2WorldId world;
    b2ShapeDef shape_def;
    int substeps;
    b2BodyId *bodies;
    int body_count, body_capacity;
    struct {
        uint8_t *bytes;
        int size, capacity;
    } images[SNAPSHOT_SLOTS];
} box2d_world;

b2WorldId box2d_world_id(const void *world) {
    return ((const box2d_world *)world)->world;
}

b2BodyId box2d_body_id(const void *world, int body) {
    return ((const box2d_world *)world)->bodies[body];
}

static b2Vec2 to_vec2(hz_vec2 v) {
    return (b2Vec2){v.x, v.y};
}

static void *create(const world_spec *spec) {
    b2WorldDef def = b2DefaultWorldDef();
    def.gravity = to_vec2(spec->gravity);
    def.restitutionThreshold = spec->bounce_threshold;
    def.enableSleep = spec->sleeps;
    def.enableContinuous = true;
    def.workerCount = spec->threads > 1 ? spec->threads : 1;

    box2d_world *self = allocate(1, sizeof *self);
    self->world = b2CreateWorld(&def);
    self->substeps = spec->substeps;
    self->shape_def = b2DefaultShapeDef();
    self->shape_def.material.friction = spec->friction;
    self->shape_def.material.restitution = spec->restitution;
    return self;
}

static void destroy(void *world) {
    box2d_world *self = world;
    b2DestroyWorld(self->world);
    for (int slot = 0; slot < SNAPSHOT_SLOTS; slot++) {
        free(self->images[slot].bytes);
    }
    free(self->bodies);
    free(self);
}

static void step(void *world) {
    box2d_world *self = world;
    b2World_Step(self->world, STEP_TIME, self->substeps);
}

static b2Polygon to_polygon(const shape_spec *shape) {
    if (shape->kind == SHAPE_BOX) {
        return b2MakeOffsetBox(shape->size.x / 2, shape->size.y / 2, to_vec2(shape->center),
                               b2Rot_identity);
    }
    outline ngon = outline_of(shape, &(body_state){0});
    b2Vec2 corners[MAX_SIDES];
    for (int i = 0; i < ngon.count; i++) {
        corners[i] = (b2Vec2){(float)ngon.corners[i].x, (float)ngon.corners[i].y};
    }
    b2Hull hull = b2ComputeHull(corners, ngon.count);
    if (hull.count != ngon.count) {
        give_up("Box2D cannot make a %d-gon of radius %g", shape->sides, (double)shape->radius);
    }
    return b2MakePolygon(&hull, 0);
}

static void add_shape(void *world, int body, const shape_spec *shape) {
    box2d_world *self = world;
    self->shape_def.density = density_of(shape);
    if (shape->kind == SHAPE_CIRCLE) {
        b2Circle circle = {.radius = shape->radius};
        b2CreateCircleShape(self->bodies[body], &self->shape_def, &circle);
    } else {
        b2Polygon polygon = to_polygon(shape);
        b2CreatePolygonShape(self->bodies[body], &self->shape_def, &polygon);
    }
}

// Angles cross over by libm here and in `state`: Box2D's own trigonometry is approximate.
static void replace_body(void *world, int body, const body_spec *spec) {
    static const b2BodyType types[] = {[BODY_DYNAMIC] = b2_dynamicBody,
                                       [BODY_KINEMATIC] = b2_kinematicBody,
                                       [BODY_STATIC] = b2_staticBody};
    b2BodyDef def = b2DefaultBodyDef();
    def.type = types[spec->kind];
    def.position = to_vec2(spec->start.position);
    def.rotation = (b2Rot){cosf(spec->start.angle), sinf(spec->start.angle)};
    def.linearVelocity = to_vec2(spec->start.velocity);
    def.angularVelocity = spec->start.angular_velocity;

    box2d_world *self = world;
    self->bodies[body] = b2CreateBody(self->world, &def);
    add_shape(self, body, &spec->shape);
}

static void add_body(void *world, const body_spec *spec) {
    box2d_world *self = world;
    int body = self->body_count++;
    self->bodies = reserve(self->bodies, &self->body_capacity, body + 1, sizeof *self->bodies);
    replace_body(self, body, spec);
}

static void remove_body(void *world, int body) {
    box2d_world *self = world;
    b2DestroyBody(self->bodies[body]);
}

static body_state state(void *world, int body) {
    box2d_world *self = world;
    b2BodyId id = self->bodies[body];
    b2Vec2 position = b2Body_GetPosition(id);
    b2Rot rotation = b2Body_GetRotation(id);
    b2Vec2 velocity = b2Body_GetLinearVelocity(id);
    return (body_state){
        .position = {position.x, position.y},
        .angle = atan2f(rotation.s, rotation.c),
        .velocity = {velocity.x, velocity.y},
        .angular_velocity = b2Body_GetAngularVelocity(id),
    };
}

static void set_velocity(void *world, int body, hz_vec2 velocity) {
    box2d_world *self = world;
    b2Body_SetLinearVelocity(self->bodies[body], to_vec2(velocity));
}

static float cast_ray(void *world, hz_vec2 origin, hz_vec2 translation) {
    box2d_world *self = world;
    b2RayResult nearest = b2World_CastRayClosest(self->world, to_vec2(origin), to_vec2(translation),
                                                 b2DefaultQueryFilter());
    return nearest.hit ? nearest.fraction : 1;
}

static b2Transform frame_at(b2BodyId body, hz_vec2 anchor) {
    return b2InvMulTransforms(b2Body_GetTransform(body),
                              (b2Transform){to_vec2(anchor), b2Rot_identity});
}

static void add_hinge(void *world, const hinge_spec *spec) {
    box2d_world *self = world;
    b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
    def.base.bodyIdA = self->bodies[spec->other_body];
    def.base.bodyIdB = self->bodies[spec->body];
    def.base.localFrameA = frame_at(def.base.bodyIdA, spec->anchor);
    def.base.localFrameB = frame_at(def.base.bodyIdB, spec->anchor);
    def.enableLimit = true;
    def.lowerAngle = -spec->limit;
    def.upperAngle = spec->limit;
    b2CreateRevoluteJoint(self->world, &def);
}

// One call does, unless the buffer is too small.
static size_t save(void *world, int slot) {
    box2d_world *self = world;
    uint8_t **bytes = &self->images[slot].bytes;
    int *size = &self->images[slot].size, *capacity = &self->images[slot].capacity;
    while ((*size = b2World_Snapshot(self->world, *bytes, *capacity)) > *capacity) {
        *bytes = reserve(*bytes, capacity, *size, 1);
    }
    return (size_t)*size;
}

static void restore(void *world, int slot) {
    box2d_world *self = world;
    if (!b2World_Restore(self->world, self->images[slot].bytes, self->images[slot].size)) {
        give_up("Box2D refused its own snapshot");
    }
}

const bench_engine box2d_engine = {
    .name = "box2d",
    .features =
        FEATURE_CONTACTS | FEATURE_JOINTS | FEATURE_RAYS | FEATURE_THREADS | FEATURE_SNAPSHOTS,
    .create = create,
    .destroy = destroy,
    .step = step,
    .add_body = add_body,
    .state = state,
    .add_shape = add_shape,
    .set_velocity = set_velocity,
    .remove_body = remove_body,
    .replace_body = replace_body,
    .cast_ray = cast_ray,
    .add_hinge = add_hinge,
    .save = save,
    .restore = restore,
};
