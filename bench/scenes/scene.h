// A scene, defined once for every engine. docs/benchmark.md has each one in words.
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include "scenes/stage.h"

enum { STEPS = 600 }; // in a run

enum {
    MEASURE_PENETRATION = 1 << 0,
    MEASURE_ESCAPED = 1 << 1,
    MEASURE_DRIFT = 1 << 2,
    MEASURE_SPEED = 1 << 3,
    MEASURE_ENERGY = 1 << 4,
    MEASURE_HITS = 1 << 5,
    MEASURE_GAP = 1 << 10,
    MEASURE_WORST = 1 << 12,
    MEASURE_CENSUS = 1 << 6,
};

typedef struct bench_scene {
    const char *name;
    unsigned needs;    // FEATURE_ bits
    unsigned measures; // MEASURE_ bits
    world_spec world;
    int size;          // for `build`: how many bodies, rows or bullets
    int lead_in;       // steps that are played first, and not timed
    int untimed_steps; // the first of the run's own STEPS
    void (*build)(bench_stage *stage, int size);
    void (*before_step)(bench_stage *stage, int step); // may be NULL; timed with the step
    void (*after_step)(bench_stage *stage);            // likewise
} bench_scene;

extern const bench_scene pyramid_scene, pile_scene, tumbler_scene, gas_scene, small_scene;
extern const bench_scene mixed_scene, apart_scene, tiles_scene, chains_scene, churn_scene;
extern const bench_scene rays_scene, wide_scene, crowd_scene;
extern const bench_scene awake_scene, asleep_scene;
extern const bench_scene swarm_scene, swarm_1m_scene, swarm_swept_scene;
extern const bench_scene hail_scene, hail_swept_scene;
extern const bench_scene curtain_scene, actors_scene;

// All the scenes; NULL ends the list.
extern const bench_scene *const scenes[];

// NULL if none has that name.
const bench_scene *find_scene(const char *name);

// Builds the scene in a new world of an engine that has what it needs. End with stage_close.
bench_stage scene_open(const bench_scene *scene, const bench_engine *engine);

// Steps count from 0.
void scene_step(const bench_scene *scene, bench_stage *stage, int step);

#endif
