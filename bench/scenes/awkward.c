// Scenes that each strain one assumption that a fast engine might be tempted to make.
#include "scenes/bodies.h"

static void build_mixed(bench_stage *stage, int count) {
    stage_add_room(stage, &(room_spec){.inside = {{-100, 0}, {100, 200}}});
    for (int k = 0; k < count; k++) {
        float radius = (float)(0.05 * pow(18, (double)stage_draw(stage)));
        body_spec body = {.shape = k % 2 == 0 ? circle_shape(radius) : ngon_shape(6, radius)};
        body.start.position = grid_place(k, 100, (hz_vec2){-99, 1}, (hz_vec2){2, 2});
        stage_add_body(stage, &body);
    }
    body_spec slab = {.shape = box_shape(50, 5)};
    slab.shape.density = 0.1f;
    for (int k = 0; k < 3; k++) {
        slab.start.position = (hz_vec2){60 * (float)k - 60, 110};
        stage_add_body(stage, &slab);
    }
}

// Sizes that differ five hundredfold.
const bench_scene mixed_scene = {
    .name = "mixed",
    .needs = FEATURE_CONTACTS,
    .measures = MEASURE_PENETRATION | MEASURE_ESCAPED,
    .world = {USUAL_WORLD},
    .size = 5000,
    .build = build_mixed,
};

static void build_apart(bench_stage *stage, int copies) {
    uint32_t seed = stage->random;
    for (int copy = 0; copy < copies; copy++) {
        float place = 250 * (float)copy - 2500;
        stage->random = seed;
        add_small(stage, small_scene.size, (hz_vec2){place, place});
    }
}

// Crowds that lie far from each other, and from the origin.
const bench_scene apart_scene = {
    .name = "apart",
    .needs = FEATURE_CONTACTS,
    .measures = MEASURE_PENETRATION | MEASURE_ESCAPED,
    .world = {USUAL_WORLD, .restitution = 0.2f},
    .size = 20,
    .build = build_apart,
    .before_step = kick_a_body_in_each_room,
};

static void build_tiles(bench_stage *stage, int count) {
    stage_add_room(stage, &(room_spec){.inside = {{-500, -100}, {500, 50}}, .has_lid = true});
    for (int k = 0; k < count; k++) {
        body_spec tile = {.kind = BODY_STATIC, .shape = box_shape(1, 1)};
        tile.start.position = grid_place(k, 1000, (hz_vec2){-499.5f, -99.5f}, (hz_vec2){1, 1});
        stage_add_body(stage, &tile);
    }
    for (int k = 0; k < 1000; k++) {
        body_spec ball = {.shape = circle_shape(0.4f)};
        ball.start.position = (hz_vec2){(float)k - 499.5f, 2 + 3 * stage_draw(stage)};
        ball.start.velocity.x = 10 * stage_draw(stage) - 5;
        stage_add_body(stage, &ball);
    }
}

// A few bodies among very many that never move.
const bench_scene tiles_scene = {
    .name = "tiles",
    .needs = FEATURE_CONTACTS,
    .measures = MEASURE_PENETRATION | MEASURE_ESCAPED,
    .world = {USUAL_WORLD},
    .size = 100000,
    .build = build_tiles,
};

static void build_chains(bench_stage *stage, int count) {
    add_pile_room(stage, 100);
    for (int chain = 0; chain < count; chain++) {
        hz_vec2 first = grid_place(chain, 12, (hz_vec2){-48, 1}, (hz_vec2){8, 1});
        for (int i = 0; i < 11; i++) {
            hz_vec2 place = {first.x + 0.6f * (float)i, first.y};
            int link = stage_add_body(
                stage, &(body_spec){.shape = box_shape(0.6f, 0.2f), .start.position = place});
            if (i > 0) {
                stage_add_hinge(stage,
                                &(hinge_spec){link, link - 1, {place.x - 0.3f, place.y}, 0.5f});
            }
        }
    }
}

// Joints with limits, among contacts.
const bench_scene chains_scene = {
    .name = "chains",
    .needs = FEATURE_CONTACTS | FEATURE_JOINTS,
    .measures = MEASURE_PENETRATION | MEASURE_ESCAPED | MEASURE_SPEED | MEASURE_GAP,
    .world = {USUAL_WORLD},
    .size = 500,
    .build = build_chains,
};

static void build_churn(bench_stage *stage, int width) {
    add_pile_room(stage, (float)width);
}

static void renew_a_row(bench_stage *stage, int step) {
    enum { ROW = 200, LIFETIME = 25 };
    int first = 1 + step % LIFETIME * ROW;
    for (int i = 0; i < ROW && step >= LIFETIME; i++) {
        stage->engine->remove_body(stage->world, first + i);
    }
    for (int i = 0; i < ROW; i++) {
        body_spec body = {.shape = circle_shape(0.2f)};
        body.start.position = (hz_vec2){0.5f * (float)i - 49.75f, 8};
        body.start.velocity = (hz_vec2){stage_draw(stage) - 0.5f, -30};
        if (step >= LIFETIME) {
            stage_replace_body(stage, first + i, &body);
        } else {
            stage_add_body(stage, &body);
        }
    }
}

// Fast bodies that are made and destroyed all the time.
const bench_scene churn_scene = {
    .name = "churn",
    .needs = FEATURE_CONTACTS,
    .measures = MEASURE_PENETRATION | MEASURE_ESCAPED,
    .world = {USUAL_WORLD},
    .size = 100,
    .build = build_churn,
    .before_step = renew_a_row,
};

static void cast_rays(bench_stage *stage) {
    for (int i = 0; i < 10000; i++) {
        hz_vec2 origin = {.x = 100 * stage_draw(stage) - 50};
        origin.y = 40 * stage_draw(stage);
        hz_vec2 translation = hz_vec2_scale(stage_draw_direction(stage), 10);
        stage->hits += stage->engine->cast_ray(stage->world, origin, translation) < 1;
    }
}

// The pile, under a hail of rays.
const bench_scene rays_scene = {
    .name = "rays",
    .needs = FEATURE_CONTACTS | FEATURE_RAYS,
    .measures = MEASURE_PENETRATION | MEASURE_ESCAPED | MEASURE_HITS,
    .world = {USUAL_WORLD},
    .size = 10000,
    .build = build_pile,
    .after_step = cast_rays,
};

// More than the caches hold.
const bench_scene wide_scene = {
    .name = "wide",
    .needs = FEATURE_CONTACTS,
    .measures = MEASURE_PENETRATION | MEASURE_ESCAPED | MEASURE_SPEED,
    .world = {USUAL_WORLD},
    .size = 100000,
    .build = build_pile,
};

static void build_crowd(bench_stage *stage, int count) {
    add_pile_room(stage, 1000);
    for (int k = 0; k < count; k++) {
        body_spec body = {.shape = k % 2 == 0 ? circle_shape(0.5f) : box_shape(1, 1)};
        body.start.position = (hz_vec2){0, 0.5f};
        stage_add_body(stage, &body);
    }
}

// A game's mistake: every body is made on one spot.
const bench_scene crowd_scene = {
    .name = "crowd",
    .needs = FEATURE_CONTACTS | FEATURE_CROWDS,
    .measures = MEASURE_WORST,
    .world = {USUAL_WORLD, .is_crowded = true},
    .size = 10000,
    .build = build_crowd,
};
