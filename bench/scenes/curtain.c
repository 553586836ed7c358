// The scene of scripted bullets: curtain.xml.
#include "scenes/scene.h"

static const char CURTAIN[] = {
#include "curtain.inc"
    '\0'};

static void build_curtain(bench_stage *stage, int bullets) {
    emitter_spec emitter = {
        .bulletml = CURTAIN, .rank = 0.5, .target = {37, 300}, .capacity = bullets};
    stage->engine->add_emitter(stage->world, &emitter);
}

const bench_scene curtain_scene = {
    .name = "curtain",
    .needs = FEATURE_BULLETML,
    .measures = MEASURE_CENSUS,
    .world = {.substeps = 1},
    .size = 20000,
    .untimed_steps = 100, // in which the bullets are fired
    .build = build_curtain,
};
