// The scene of a whole game, which each of its engines has in its own language.
#include "scenes/scene.h"

static void build_actors(bench_stage *stage, int actors) {
    stage->engine->add_game(stage->world, actors);
}

static void count_hits(bench_stage *stage) {
    stage->hits += (uint64_t)stage->engine->hit_count(stage->world);
}

const bench_scene actors_scene = {
    .name = "actors",
    .needs = FEATURE_GAME,
    .measures = MEASURE_HITS,
    .size = 5000,
    .build = build_actors,
    .after_step = count_hits,
};
