// The scenes of bullets.
#include "scenes/scene.h"

typedef struct range_spec {
    int targets;
    float target_size; // a circle's radius, and a box's height
    bool is_swept;
} range_spec;

static const hz_vec2 arena_size = {128, 96};

static hz_vec2 draw_place(bench_stage *stage) {
    float x = arena_size.x * stage_draw(stage);
    float y = arena_size.y * stage_draw(stage);
    return (hz_vec2){x, y};
}

static void build_range(bench_stage *stage, int bullets, range_spec range) {
    float size = range.target_size;
    for (int k = 0; k < range.targets; k++) {
        bool is_box = k % 2 == 1;
        body_spec target = {.kind = BODY_KINEMATIC,
                            .shape = is_box ? box_shape(2 * size, size) : circle_shape(size),
                            .start.angular_velocity = is_box ? 1 : 0};
        target.start.position = draw_place(stage);
        target.start.velocity = hz_vec2_scale(stage_draw_direction(stage), 3);
        stage_add_body(stage, &target);
    }

    swarm_spec swarm = {
        .capacity = bullets, .radius = 0.05f, .arena.max = arena_size, .is_swept = range.is_swept};
    stage->engine->add_swarm(stage->world, &swarm);
    for (int k = 0; k < bullets; k++) {
        hz_vec2 position = draw_place(stage);
        hz_vec2 direction = stage_draw_direction(stage);
        hz_vec2 velocity = hz_vec2_scale(direction, 5 + 15 * stage_draw(stage));
        stage->engine->add_bullet(stage->world, (bullet_spec){position, velocity});
    }
}

static void build_swarm(bench_stage *stage, int bullets) {
    build_range(stage, bullets, (range_spec){64, 1, false});
}

static void build_swarm_swept(bench_stage *stage, int bullets) {
    build_range(stage, bullets, (range_spec){64, 1, true});
}

static void build_hail(bench_stage *stage, int bullets) {
    build_range(stage, bullets, (range_spec){5000, 0.2f, false});
}

static void build_hail_swept(bench_stage *stage, int bullets) {
    build_range(stage, bullets, (range_spec){5000, 0.2f, true});
}

// The jump that brings a coordinate back between 0 and `size`.
static float jump_back(float coordinate, float size) {
    if (coordinate < 0) {
        return size;
    }
    return coordinate >= size ? -size : 0;
}

// An engine moves and tests in one call, so a target about to leave the arena jumps beforehand.
static void wrap_targets(bench_stage *stage, int step) {
    (void)step;
    for (int target = 0; target < stage->body_count; target++) {
        body_state now = stage_state(stage, target);
        hz_vec2 next = hz_vec2_add(now.position, hz_vec2_scale(now.velocity, STEP_TIME));
        hz_vec2 jump = {jump_back(next.x, arena_size.x), jump_back(next.y, arena_size.y)};
        if (jump.x != 0 || jump.y != 0) {
            stage->engine->set_position(stage->world, target, hz_vec2_add(now.position, jump));
        }
    }
}

const bench_scene swarm_scene = {
    .name = "swarm",
    .needs = FEATURE_BULLETS,
    .measures = MEASURE_HITS,
    .world = {.substeps = 1},
    .size = 100000,
    .build = build_swarm,
    .before_step = wrap_targets,
};

const bench_scene swarm_1m_scene = {
    .name = "swarm-1m",
    .needs = FEATURE_BULLETS,
    .measures = MEASURE_HITS,
    .world = {.substeps = 1},
    .size = 1000000,
    .build = build_swarm,
    .before_step = wrap_targets,
};

const bench_scene swarm_swept_scene = {
    .name = "swarm-swept",
    .needs = FEATURE_BULLETS | FEATURE_SWEEPS,
    .measures = MEASURE_HITS,
    .world = {.substeps = 1},
    .size = 100000,
    .build = build_swarm_swept,
    .before_step = wrap_targets,
};

const bench_scene hail_scene = {
    .name = "hail",
    .needs = FEATURE_BULLETS | FEATURE_MANY_TARGETS,
    .measures = MEASURE_HITS,
    .world = {.substeps = 1},
    .size = 100000,
    .build = build_hail,
    .before_step = wrap_targets,
};

const bench_scene hail_swept_scene = {
    .name = "hail-swept",
    .needs = FEATURE_BULLETS | FEATURE_MANY_TARGETS | FEATURE_SWEEPS,
    .measures = MEASURE_HITS,
    .world = {.substeps = 1},
    .size = 100000,
    .build = build_hail_swept,
    .before_step = wrap_targets,
};
