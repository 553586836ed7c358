#include "scenes/scene.h"

#include <string.h>

const bench_scene *const scenes[] = {
    &pyramid_scene,  &pile_scene,        &tumbler_scene, &gas_scene,        &small_scene,
    &mixed_scene,    &apart_scene,       &tiles_scene,   &chains_scene,     &churn_scene,
    &rays_scene,     &wide_scene,        &awake_scene,   &asleep_scene,     &swarm_scene,
    &swarm_1m_scene, &swarm_swept_scene, &hail_scene,    &hail_swept_scene, &curtain_scene,
    &actors_scene,   &crowd_scene,       NULL,
};

const bench_scene *find_scene(const char *name) {
    for (const bench_scene *const *each = scenes; *each; each++) {
        if (strcmp((*each)->name, name) == 0) {
            return *each;
        }
    }
    return NULL;
}

bench_stage scene_open(const bench_scene *scene, const bench_engine *engine) {
    bench_stage stage = stage_open(engine, &scene->world);
    scene->build(&stage, scene->size);
    return stage;
}

void scene_step(const bench_scene *scene, bench_stage *stage, int step) {
    if (scene->before_step) {
        scene->before_step(stage, step);
    }
    stage->engine->step(stage->world);
    if (scene->after_step) {
        scene->after_step(stage);
    }
    if (scene->needs & FEATURE_BULLETS) {
        stage->hits += (uint64_t)stage->engine->hit_count(stage->world);
    }
}
