// A stage on which a test is written once, in metres and seconds with y up, and played in that
// world and in one of pixels and frames with y down; by a box and by a capsule; and with the move
// before the step and after it.
#ifndef HZ_TESTS_CHARACTER_TESTING_H
#define HZ_TESTS_CHARACTER_TESTING_H

#include "physics/physics_testing.h"

// The character is 0.6 wide and 1.6 high.
#define HALF_WIDTH 0.3f
#define HALF_HEIGHT 0.8f

typedef struct stage {
    hz_world *world;
    hz_vec2 scale; // units a metre, on each axis
    float second;  // units of time
    bool is_round, moves_last;
    hz_character hero;
} stage;

static inline hz_vec2 place_in(const stage *s, float x, float y) {
    return (hz_vec2){x * s->scale.x, y * s->scale.y};
}

static inline hz_vec2 velocity_in(const stage *s, float x, float y) {
    return place_in(s, x / s->second, y / s->second);
}

static inline hz_vec2 in_meters(const stage *s, hz_vec2 v) {
    return (hz_vec2){v.x / s->scale.x, v.y / s->scale.y};
}

static inline hz_vec2 position_of(const stage *s, hz_body body) {
    return in_meters(s, hz_body_position(s->world, body));
}

static inline hz_vec2 feet(const stage *s) {
    return hz_vec2_sub(position_of(s, s->hero.body), (hz_vec2){0, HALF_HEIGHT});
}

static inline hz_vec2 pace(const stage *s) {
    return hz_vec2_scale(in_meters(s, s->hero.velocity), s->second);
}

static inline hz_vec2 normal_of(const stage *s, hz_surface surface) {
    return hz_vec2_scale(in_meters(s, surface.normal), s->scale.x);
}

// A box with its own origin at its middle.
static inline hz_body_def block(const stage *s, float left, float bottom, float right, float top) {
    return (hz_body_def){.type = HZ_STATIC,
                         .shape = hz_box((right - left) * s->scale.x, (top - bottom) * s->scale.x),
                         .position = place_in(s, (left + right) / 2, (bottom + top) / 2)};
}

static inline hz_body add_block(const stage *s, float left, float bottom, float right, float top) {
    return add_body(s->world, block(s, left, bottom, right, top));
}

static inline hz_body add_moving(const stage *s, hz_body_def def, float speed_x, float speed_y) {
    def.type = HZ_KINEMATIC;
    def.velocity = velocity_in(s, speed_x, speed_y);
    return add_body(s->world, def);
}

static inline hz_body_def one_way(const stage *s, hz_body_def def) {
    def.one_way = place_in(s, 0, 1);
    return def;
}

// `make` is hz_chain or hz_polygon.
static inline hz_body add_terrain(const stage *s, hz_shape make(const hz_vec2 *, int),
                                  const hz_vec2 *points, int count) {
    hz_vec2 scaled[256];
    for (int i = 0; i < count; i++) {
        scaled[i] = place_in(s, points[i].x, points[i].y);
    }
    return add_body(s->world, (hz_body_def){.type = HZ_STATIC, .shape = make(scaled, count)});
}

static inline void play_frame(stage *s) {
    play(s->world, s->moves_last);
    assert_ok(hz_character_move(s->world, &s->hero));
    play(s->world, !s->moves_last);
}

static inline void run(stage *s, float speed, int frames) {
    for (int i = 0; i < frames; i++) {
        s->hero.velocity.x = velocity_in(s, speed, 0).x;
        play_frame(s);
    }
}

// As run, but it must be on the ground after every frame.
static inline void walk(stage *s, float speed, int frames) {
    for (int i = 0; i < frames; i++) {
        run(s, speed, 1);
        if (!s->hero.ground.body.id) {
            fail_msg("off the ground at (%g, %g)", feet(s).x, feet(s).y);
        }
    }
}

static inline void jump(stage *s, float speed) {
    s->hero.velocity.y = velocity_in(s, 0, speed).y;
}

static inline void enter(stage *s, float x, float y) {
    float unit = s->scale.x;
    hz_vec2 end = {0, (HALF_HEIGHT - HALF_WIDTH) * unit};
    hz_shape shape = s->is_round ? hz_capsule(hz_vec2_scale(end, -1), end, HALF_WIDTH * unit)
                                 : hz_box(2 * HALF_WIDTH * unit, 2 * HALF_HEIGHT * unit);
    if (s->hero.body.id) {
        assert_ok(hz_body_destroy(s->world, s->hero.body));
    }
    hz_body_def def = {
        .type = HZ_KINEMATIC, .shape = shape, .position = place_in(s, x, y + HALF_HEIGHT)};
    s->hero = (hz_character){.body = add_body(s->world, def)};
}

static inline void on_every_stage(void (*check)(stage *s)) {
    for (int variant = 0; variant < 8; variant++) {
        stage s = {
            .scale = {1, 1}, .second = 1, .is_round = variant & 1, .moves_last = variant & 2};
        if (variant & 4) {
            s.scale = (hz_vec2){50, -50};
            s.second = 60;
        }
        s.world = make_world((hz_world_def){.gravity = velocity_in(&s, 0, -GRAVITY / s.second),
                                            .frame_time = s.second / 60,
                                            .units_per_meter = s.scale.x});
        print_message("%d", variant);
        check(&s);
        hz_world_destroy(s.world);
    }
    print_message("\n");
}

#define STAGE_TEST(name)                                                                           \
    static void check_##name(stage *s);                                                            \
    TEST(name) {                                                                                   \
        on_every_stage(check_##name);                                                              \
    }                                                                                              \
    static void check_##name(stage *s)

#endif
