// The plain scenes of rigid bodies.
#include "scenes/bodies.h"

hz_vec2 grid_place(int k, int columns, hz_vec2 first, hz_vec2 pitch) {
    int column = k % columns;
    int row = k / columns;
    return (hz_vec2){first.x + pitch.x * (float)column, first.y + pitch.y * (float)row};
}

static void build_pyramid(bench_stage *stage, int rows) {
    body_spec ground = {.kind = BODY_STATIC, .shape = box_shape(200, 2), .start.position = {0, -1}};
    stage_add_body(stage, &ground);
    for (int row = 0; row < rows; row++) {
        int boxes = rows - row;
        for (int i = 0; i < boxes; i++) {
            hz_vec2 place = {(float)i - (float)(boxes - 1) / 2, (float)row + 0.5f};
            stage_add_body(stage, &(body_spec){.shape = box_shape(1, 1), .start.position = place});
        }
    }
}

// Deep stacking, with contacts that never change.
const bench_scene pyramid_scene = {
    .name = "pyramid",
    .needs = FEATURE_CONTACTS,
    .measures = MEASURE_PENETRATION | MEASURE_DRIFT | MEASURE_SPEED,
    .world = {USUAL_WORLD},
    .size = 100,
    .build = build_pyramid,
};

void add_pile_room(bench_stage *stage, float width) {
    stage_add_room(stage, &(room_spec){.inside = {{-width / 2, 0}, {width / 2, 80}}});
}

void build_pile(bench_stage *stage, int count) {
    float width = (float)count / 100;
    const hz_vec2 first = {0.4f - width / 2, 0.5f}, pitch = {0.8f, 0.8f};
    add_pile_room(stage, width);
    for (int k = 0; k < count; k++) {
        int type = (int)(8 * stage_draw(stage));
        float radius = 0.25f + 0.1f * stage_draw(stage);
        body_spec body = {.shape = type < 2 ? circle_shape(radius) : ngon_shape(type + 1, radius)};
        body.start.position = grid_place(k, count / 80, first, pitch);
        body.start.position.x += 0.08f * (stage_draw(stage) - 0.5f);
        body.start.angle = stage_draw_angle(stage);
        stage_add_body(stage, &body);
    }
}

// A fall, a crush, then a long rest.
const bench_scene pile_scene = {
    .name = "pile",
    .needs = FEATURE_CONTACTS,
    .measures = MEASURE_PENETRATION | MEASURE_ESCAPED | MEASURE_SPEED,
    .world = {USUAL_WORLD},
    .size = 10000,
    .build = build_pile,
};

static void build_tumbler(bench_stage *stage, int count) {
    room_spec drum = {.inside = {{-8, -8}, {8, 8}}, .has_lid = true, .angular_velocity = 0.5f};
    stage_add_room(stage, &drum);
    for (int k = 0; k < count; k++) {
        body_spec body = {.shape = box_shape(0.25f, 0.25f)};
        body.start.position = grid_place(k, 50, (hz_vec2){-7.35f, -7.35f}, (hz_vec2){0.3f, 0.3f});
        stage_add_body(stage, &body);
    }
}

// Contacts that come and go all the time.
const bench_scene tumbler_scene = {
    .name = "tumbler",
    .needs = FEATURE_CONTACTS,
    .measures = MEASURE_PENETRATION | MEASURE_ESCAPED,
    .world = {USUAL_WORLD},
    .size = 2000,
    .build = build_tumbler,
};

static void build_gas(bench_stage *stage, int count) {
    stage_add_room(stage, &(room_spec){.inside = {{-100, -100}, {100, 100}}, .has_lid = true});
    for (int k = 0; k < count; k++) {
        body_spec body = {.shape = circle_shape(0.25f)};
        body.start.position = grid_place(k, 100, (hz_vec2){-99, -99}, (hz_vec2){2, 2});
        body.start.velocity = hz_vec2_scale(stage_draw_direction(stage), 5);
        stage_add_body(stage, &body);
    }
}

// Everything moves, and little touches.
const bench_scene gas_scene = {
    .name = "gas",
    .needs = FEATURE_CONTACTS,
    .measures = MEASURE_PENETRATION | MEASURE_ESCAPED | MEASURE_ENERGY,
    .world = {.substeps = 4, .restitution = 1},
    .size = 10000,
    .build = build_gas,
};

void add_small(bench_stage *stage, int count, hz_vec2 place) {
    stage_add_room(stage, &(room_spec){.inside.max = {32, 24}, .has_lid = true, .place = place});
    for (int k = 0; k < count; k++) {
        int sides = 3 + (int)(6 * stage_draw(stage));
        body_spec body = {.shape = ngon_shape(sides, 0.3f + 0.2f * stage_draw(stage))};
        body.start.position =
            hz_vec2_add(place, grid_place(k, 25, (hz_vec2){1.6f, 1}, (hz_vec2){1.2f, 1.1f}));
        body.start.angle = stage_draw_angle(stage);
        body.start.velocity.x = 10 * stage_draw(stage) - 5;
        body.start.velocity.y = 10 * stage_draw(stage) - 5;
        stage_add_body(stage, &body);
    }
}

static void build_small(bench_stage *stage, int count) {
    add_small(stage, count, (hz_vec2){0, 0});
}

void kick_a_body_in_each_room(bench_stage *stage, int step) {
    int count = stage->body_count / stage->room_count - 1;
    for (int room = 0; room < stage->room_count; room++) {
        int kicked = stage->rooms[room].body + 1 + 7 * step % count;
        stage->engine->set_velocity(stage->world, kicked, (hz_vec2){0, 15});
    }
}

// A hobby game, whose heap never settles.
const bench_scene small_scene = {
    .name = "small",
    .needs = FEATURE_CONTACTS,
    .measures = MEASURE_PENETRATION | MEASURE_ESCAPED,
    .world = {USUAL_WORLD, .restitution = 0.2f},
    .size = 500,
    .build = build_small,
    .before_step = kick_a_body_in_each_room,
};

enum { JUGGLED = 10 };

static void build_yard(bench_stage *stage, int count) {
    stage_add_room(stage, &(room_spec){.inside = {{-520, 0}, {500, 20}}});
    for (int k = 0; k < count; k++) {
        hz_vec2 place = grid_place(k, 1000, (hz_vec2){-499.5f, 0.375f}, (hz_vec2){1, 0.75f});
        stage_add_body(stage,
                       &(body_spec){.shape = box_shape(0.75f, 0.75f), .start.position = place});
    }
    for (int k = 0; k < JUGGLED; k++) {
        hz_vec2 place = {(float)k - 515, 0.4f};
        stage_add_body(stage, &(body_spec){.shape = circle_shape(0.4f), .start.position = place});
    }
}

static void juggle(bench_stage *stage, int step) {
    if (step % 6 == 0) {
        int ball = stage->body_count - 1 - step / 6 % JUGGLED;
        stage->engine->set_velocity(stage->world, ball, (hz_vec2){0, 4.5f});
    }
}

#define YARD                                                                                       \
    .needs = FEATURE_CONTACTS, .measures = MEASURE_PENETRATION | MEASURE_ESCAPED, .size = 10000,   \
    .lead_in = 180, .build = build_yard, .before_step = juggle

// Ten balls in play beside 10,000 boxes at rest, with sleep off and on.
const bench_scene awake_scene = {.name = "awake", .world = {USUAL_WORLD}, YARD};
const bench_scene asleep_scene = {.name = "asleep", .world = {USUAL_WORLD, .sleeps = true}, YARD};
