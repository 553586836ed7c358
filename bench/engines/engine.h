// What a scene may ask of an engine. Metres, kilograms and seconds; y is up.
#ifndef BENCH_ENGINE_H
#define BENCH_ENGINE_H

#include <hazumi/math.h>

#include <math.h>

#define STEP_TIME (1.0f / 60)
#define MAX_SIDES 8
#define SNAPSHOT_SLOTS 9

// A scene needs some of these, and runs on the engines that have them all.
enum {
    FEATURE_CONTACTS = 1 << 0,
    FEATURE_BULLETS = 1 << 1,
    FEATURE_RAYS = 1 << 2,
    FEATURE_JOINTS = 1 << 4,
    FEATURE_BULLETML = 1 << 3,
    FEATURE_THREADS = 1 << 5,
    FEATURE_SNAPSHOTS = 1 << 6,
    FEATURE_MANY_TARGETS = 1 << 8, // it does not test all pairs
    FEATURE_SWEEPS = 1 << 9,
    FEATURE_CROWDS = 1 << 12, // it bears thousands of bodies on one spot
    FEATURE_GAME = 1 << 15,
};

typedef struct world_spec {
    hz_vec2 gravity;
    int substeps;
    float friction, restitution; // between any two shapes
    float bounce_threshold;      // slower impacts do not bounce
    bool sleeps;
    bool is_crowded; // with FEATURE_CROWDS: a step may leave pairs out
    int threads;     // more than one only with FEATURE_THREADS
} world_spec;

typedef enum shape_kind { SHAPE_CIRCLE, SHAPE_BOX, SHAPE_NGON } shape_kind;

typedef struct shape_spec {
    shape_kind kind;
    float radius;   // of a circle, or of an n-gon's corners
    int sides;      // of an n-gon, whose first corner lies on +x
    hz_vec2 size;   // a box's full width and height
    hz_vec2 center; // of a box, in its body's frame
    float density;  // 0 for 1
} shape_spec;

static inline float density_of(const shape_spec *shape) {
    return shape->density > 0 ? shape->density : 1;
}

typedef struct body_state {
    hz_vec2 position;
    float angle;
    hz_vec2 velocity;
    float angular_velocity;
} body_state;

typedef enum body_kind { BODY_DYNAMIC, BODY_KINEMATIC, BODY_STATIC } body_kind;

typedef struct body_spec {
    body_kind kind;
    shape_spec shape;
    body_state start;
} body_spec;

// Between two bodies that then do not collide.
typedef struct hinge_spec {
    int body, other_body;
    hz_vec2 anchor; // in the world
    float limit;    // it turns this far either way from where it starts
} hinge_spec;

// Round bullets that wrap at the arena's edge and are tested against every body.
typedef struct swarm_spec {
    int capacity;
    float radius;
    hz_rect arena;
    bool is_swept; // with FEATURE_SWEEPS: one hit for each body that a bullet passes through
} swarm_spec;

typedef struct bullet_spec {
    hz_vec2 position, velocity;
} bullet_spec;

// A BulletML pattern, from an emitter that starts at (0, 0). Its units are BulletML's: pixels and
// frames, with y down. $rand is 0.5, and bullets hit nothing and never leave.
typedef struct emitter_spec {
    const char *bulletml;
    double rank;
    hz_vec2 target;
    int capacity;
} emitter_spec;

// An emitter's bullets, with sums over the live ones.
typedef struct census {
    uint64_t fired;
    int live;
    double sum_x, sum_y, sum_of_squares;
    hz_vec2 emitter;
} census;

static inline void census_add(census *found, double x, double y) {
    found->live++;
    found->sum_x += x;
    found->sum_y += y;
    found->sum_of_squares += x * x + y * y;
}

static inline double census_rms(const census *found) {
    return found->live > 0 ? sqrt(found->sum_of_squares / found->live) : 0;
}

// `world` is what `create` returned. Bodies are numbered from 0 in the order they were added. A
// call that fails ends the process.
typedef struct bench_engine {
    const char *name;
    unsigned features;

    void *(*create)(const world_spec *spec);
    void (*destroy)(void *world);
    void (*step)(void *world);
    void (*add_body)(void *world, const body_spec *spec);
    body_state (*state)(void *world, int body);
    uint64_t (*hash)(void *world); // NULL if the engine has none

    // With FEATURE_CONTACTS.
    void (*add_shape)(void *world, int body, const shape_spec *shape);
    void (*set_velocity)(void *world, int body, hz_vec2 velocity);
    void (*remove_body)(void *world, int body);
    void (*replace_body)(void *world, int body,
                         const body_spec *spec); // takes a removed one's number

    // With FEATURE_JOINTS.
    void (*add_hinge)(void *world, const hinge_spec *spec);

    // With FEATURE_BULLETS. A world has one swarm.
    void (*set_position)(void *world, int body, hz_vec2 position);
    void (*add_swarm)(void *world, const swarm_spec *spec);
    void (*add_bullet)(void *world, bullet_spec bullet);
    int (*hit_count)(void *world); // how many (bullet, body) pairs the last step listed

    // With FEATURE_RAYS. The fraction of the way to the nearest shape that the ray does not start
    // in, or 1 if it meets none.
    float (*cast_ray)(void *world, hz_vec2 origin, hz_vec2 translation);

    // With FEATURE_BULLETML. A world has one emitter, and nothing else.
    void (*add_emitter)(void *world, const emitter_spec *spec);
    census (*take_census)(void *world);

    // With FEATURE_GAME, which also has hit_count. A world has one game, and nothing else.
    void (*add_game)(void *world, int actors);

    // With FEATURE_SNAPSHOTS. A world has SNAPSHOT_SLOTS buffers; saving returns the bytes.
    size_t (*save)(void *world, int slot);
    void (*restore)(void *world, int slot);
} bench_engine;

extern const bench_engine hazumi_engine, box2d_engine, box2d_tree_engine, box2d_queries_engine;
extern const bench_engine loop_engine;
extern const bench_engine libbulletml_engine, hazumi_game_engine, runner_engine;

// The engines of this build, Hazumi first; NULL ends the list. Two may share a name if they have
// different features.
extern const bench_engine *const engines[];

static inline bool engine_has(const bench_engine *engine, unsigned features) {
    return (engine->features & features) == features;
}

// NULL if no engine of that name has all the features.
const bench_engine *find_engine(const char *name, unsigned features);

#endif
