// Hazumi, through its public headers and on its defaults.
#include "engines/engine.h"
#include "support.h"

#include <hazumi/bulletml.h>
#include <hazumi/hazumi.h>

#include <stdlib.h>

typedef struct hazumi_world {
    hz_world *world;
    hz_material material;
    bool is_crowded;
    hz_swarm swarm;
    hz_emitter emitter;
    hz_body *bodies;
    int body_count, body_capacity;
    hz_snapshot snapshots[SNAPSHOT_SLOTS];
} hazumi_world;

// Every failure comes here, so the calls below need no checks.
static void on_error(const hz_error *error, void *context) {
    const hazumi_world *self = context;
    if (!self->is_crowded || error->status != HZ_OVER_LIMIT) {
        give_up("%s: %s", error->function, error->message);
    }
}

static void *create(const world_spec *spec) {
    hazumi_world *self = allocate(1, sizeof *self);
    self->material = (hz_material){.friction = spec->friction, .restitution = spec->restitution};
    self->is_crowded = spec->is_crowded;
    self->world = hz_world_create(&(hz_world_def){
        .gravity = spec->gravity,
        .frame_time = STEP_TIME,
        .substeps = spec->substeps,
        .bounce_threshold = spec->bounce_threshold > 0 ? spec->bounce_threshold : HZ_ZERO,
        .no_sleep = !spec->sleeps,
        .on_error = on_error,
        .error_context = self,
        .threads = spec->threads,
    });
    if (hz_world_threads(self->world) < spec->threads) {
        give_up("the system would not start %d threads", spec->threads);
    }
    return self;
}

static void destroy(void *world) {
    hazumi_world *self = world;
    hz_world_destroy(self->world);
    for (int slot = 0; slot < SNAPSHOT_SLOTS; slot++) {
        hz_snapshot_release(&self->snapshots[slot]);
    }
    free(self->bodies);
    free(self);
}

static void step(void *world) {
    hazumi_world *self = world;
    hz_world_step(self->world);
}

static hz_shape to_shape(const shape_spec *shape) {
    switch (shape->kind) {
    case SHAPE_CIRCLE:
        return hz_circle(shape->radius);
    case SHAPE_NGON:
        return hz_ngon(shape->sides, shape->radius, shape->radius);
    case SHAPE_BOX:
        break;
    }
    return hz_shape_at(hz_box(shape->size.x, shape->size.y), shape->center, 0);
}

static void replace_body(void *world, int body, const body_spec *spec) {
    static const hz_body_type types[] = {
        [BODY_DYNAMIC] = HZ_DYNAMIC, [BODY_KINEMATIC] = HZ_KINEMATIC, [BODY_STATIC] = HZ_STATIC};
    hazumi_world *self = world;
    self->material.density = density_of(&spec->shape);
    hz_body_def def = {
        .type = types[spec->kind],
        .shape = to_shape(&spec->shape),
        .material = &self->material,
        .position = spec->start.position,
        .angle = spec->start.angle,
        .velocity = spec->start.velocity,
        .angular_velocity = spec->start.angular_velocity,
    };
    self->bodies[body] = hz_body_create(self->world, &def);
}

static void add_body(void *world, const body_spec *spec) {
    hazumi_world *self = world;
    int body = self->body_count++;
    self->bodies = reserve(self->bodies, &self->body_capacity, body + 1, sizeof *self->bodies);
    replace_body(self, body, spec);
}

static void remove_body(void *world, int body) {
    hazumi_world *self = world;
    hz_body_destroy(self->world, self->bodies[body]);
}

static body_state state(void *world, int body) {
    hazumi_world *self = world;
    hz_body handle = self->bodies[body];
    return (body_state){
        .position = hz_body_position(self->world, handle),
        .angle = hz_body_angle(self->world, handle),
        .velocity = hz_body_velocity(self->world, handle),
        .angular_velocity = hz_body_angular_velocity(self->world, handle),
    };
}

static uint64_t hash(void *world) {
    hazumi_world *self = world;
    return hz_world_hash(self->world);
}

static void add_shape(void *world, int body, const shape_spec *shape) {
    hazumi_world *self = world;
    self->material.density = density_of(shape);
    hz_collider_def def = {.shape = to_shape(shape), .material = &self->material};
    hz_collider_create(self->world, self->bodies[body], &def);
}

static void set_velocity(void *world, int body, hz_vec2 velocity) {
    hazumi_world *self = world;
    hz_body_set_velocity(self->world, self->bodies[body], velocity);
}

static void add_hinge(void *world, const hinge_spec *spec) {
    hazumi_world *self = world;
    hz_joint_def def = {
        .type = HZ_JOINT_HINGE,
        .body = self->bodies[spec->body],
        .other_body = self->bodies[spec->other_body],
        .anchor = spec->anchor,
        .limit = {-spec->limit, spec->limit},
    };
    hz_joint_create(self->world, &def);
}

static void set_position(void *world, int body, hz_vec2 position) {
    hazumi_world *self = world;
    hz_body_set_position(self->world, self->bodies[body], position);
}

static void add_swarm(void *world, const swarm_spec *spec) {
    hazumi_world *self = world;
    hz_swarm_def def = {
        .capacity = spec->capacity,
        .shape = hz_circle(spec->radius),
        .arena = spec->arena,
        .edge = HZ_EDGE_WRAP,
        .targets = HZ_ALL_GROUPS,
        .response = spec->is_swept ? HZ_RESPONSE_PIERCE : HZ_RESPONSE_OVERLAP,
    };
    self->swarm = hz_swarm_create(self->world, &def);
}

static void add_bullet(void *world, bullet_spec bullet) {
    hazumi_world *self = world;
    hz_bullet spawned = {.position = bullet.position, .velocity = bullet.velocity};
    if (hz_swarm_spawn(self->world, self->swarm, &spawned, 1) != 1) {
        give_up("the swarm is full");
    }
}

static int hit_count(void *world) {
    hazumi_world *self = world;
    return hz_world_hits(self->world).count;
}

static float cast_ray(void *world, hz_vec2 origin, hz_vec2 translation) {
    hazumi_world *self = world;
    hz_query_hit nearest;
    hz_world_ray_cast(self->world, origin, translation, &(hz_filter){.from_outside = true},
                      &nearest);
    return nearest.fraction;
}

static void add_emitter(void *world, const emitter_spec *spec) {
    hazumi_world *self = world;
    hz_error error;
    hz_script *script = hz_bulletml_compile(&(hz_bulletml_def){.text = spec->bulletml}, &error);
    if (!script) {
        give_up("line %d of the BulletML: %s", error.line, error.message);
    }
    hz_world_set_frame_time(self->world, 1);
    self->swarm = hz_swarm_create(self->world, &(hz_swarm_def){.capacity = spec->capacity});
    hz_emitter_def def = {
        .script = script,
        .swarm = self->swarm,
        .target = spec->target,
        .rank = spec->rank,
        .fixes_random = true,
        .fixed_random = 0.5,
    };
    self->emitter = hz_emitter_create(self->world, &def);
    hz_script_destroy(script);
}

static census take_census(void *world) {
    hazumi_world *self = world;
    hz_columns columns = hz_swarm_columns(self->world, self->swarm);
    census found = {
        .fired = hz_swarm_counts_of(self->world, self->swarm).spawned,
        .emitter = hz_emitter_state_of(self->world, self->emitter).position,
    };
    for (int i = 0; i < columns.count; i++) {
        census_add(&found, columns.x[i], columns.y[i]);
    }
    return found;
}

static size_t save(void *world, int slot) {
    hazumi_world *self = world;
    hz_world_save(self->world, &self->snapshots[slot]);
    return self->snapshots[slot].size;
}

static void restore(void *world, int slot) {
    hazumi_world *self = world;
    hz_world_restore(self->world, self->snapshots[slot].bytes, self->snapshots[slot].size, NULL);
}

const bench_engine hazumi_engine = {
    .name = "hazumi",
    .features = FEATURE_CONTACTS | FEATURE_JOINTS | FEATURE_RAYS | FEATURE_BULLETS |
                FEATURE_MANY_TARGETS | FEATURE_SWEEPS | FEATURE_BULLETML | FEATURE_THREADS |
                FEATURE_SNAPSHOTS | FEATURE_CROWDS,
    .create = create,
    .destroy = destroy,
    .step = step,
    .add_body = add_body,
    .state = state,
    .hash = hash,
    .add_shape = add_shape,
    .set_velocity = set_velocity,
    .remove_body = remove_body,
    .replace_body = replace_body,
    .add_hinge = add_hinge,
    .set_position = set_position,
    .add_swarm = add_swarm,
    .add_bullet = add_bullet,
    .hit_count = hit_count,
    .cast_ray = cast_ray,
    .add_emitter = add_emitter,
    .take_census = take_census,
    .save = save,
    .restore = restore,
};
