// Nothing in the engine assumes metres or seconds.
#include "physics_testing.h"

TEST(with_100_units_a_meter_nothing_caps_a_fall) {
    hz_world *world = make_world((hz_world_def){.gravity = {0, 1000}, .units_per_meter = 100});
    hz_body box = add_body(world, (hz_body_def){.shape = hz_box(32, 32)});
    play(world, 60);
    assert_vec2_near(hz_body_velocity(world, box), 0, 1000, 0.01);
    play(world, 540);
    assert_vec2_near(hz_body_velocity(world, box), 0, 10000, 1);
    hz_world_destroy(world);
}

// How many of a world's units make a metre, and a second.
typedef struct units {
    float meter, second;
} units;

static const units METRIC = {1, 1}, PIXELS_AND_FRAMES = {100, 60};

static hz_world *make_world_in(units of) {
    return make_world((hz_world_def){.gravity = {0, -GRAVITY * of.meter / (of.second * of.second)},
                                     .frame_time = of.second / 60,
                                     .units_per_meter = of.meter});
}

// Takes a box or a circle, in metres and seconds.
static hz_body add_in(hz_world *world, units of, hz_body_def def) {
    def.shape.a = hz_vec2_scale(def.shape.a, of.meter);
    def.shape.b = hz_vec2_scale(def.shape.b, of.meter);
    def.shape.radius *= of.meter;
    def.position = hz_vec2_scale(def.position, of.meter);
    def.velocity = hz_vec2_scale(def.velocity, of.meter / of.second);
    def.angular_velocity /= of.second;
    def.damping.linear = 1 - powf(1 - def.damping.linear, 1 / of.second);
    def.damping.angular = 1 - powf(1 - def.damping.angular, 1 / of.second);
    return add_body(world, def);
}

enum { BODIES = 11 };

// A stack, a slide, a bounce, a topple, an overlap and a roll, each with room of its own.
static void play_scene(units of, hz_pose poses[BODIES]) {
    hz_shape box = hz_box(1, 1), ball = hz_circle(0.5f);
    const hz_material rubber = {1, 0.6f, 0.6f};
    const hz_body_def defs[BODIES] = {
        {HZ_STATIC, hz_hollow(hz_box(80, 20)), .position = {0, 10}},
        {.shape = box, .position = {-30, 0.6f}},
        {.shape = box, .position = {-30.1f, 1.8f}},
        {.shape = box, .position = {-29.9f, 3}},
        {.shape = box, .position = {-20, 0.5f}, .velocity = {7, 0}},
        {.shape = box, .position = {-17, 0.5f}},
        {.shape = ball, .material = &rubber, .position = {-5, 6}},
        {.shape = hz_box(0.4f, 3), .position = {5, 1.6f}, .angle = 0.3f},
        {.shape = box, .position = {15, 0.5f}},
        {.shape = box, .position = {15.7f, 0.5f}},
        {.shape = ball, .position = {25, 0.5f}, .angular_velocity = -20, .damping = {0.7f, 0.7f}},
    };
    hz_world *world = make_world_in(of);
    hz_body bodies[BODIES];
    for (int i = 0; i < BODIES; i++) {
        bodies[i] = add_in(world, of, defs[i]);
    }
    play(world, 600);
    for (int i = 0; i < BODIES; i++) {
        assert_near(speed_of(world, bodies[i]) * of.second / of.meter, 0, 1e-3);
        poses[i] = hz_body_pose(world, bodies[i]);
        poses[i].position = hz_vec2_scale(poses[i].position, 1 / of.meter);
    }
    hz_world_destroy(world);
}

static void assert_same_rest(units of, double tolerance) {
    hz_pose expected[BODIES], actual[BODIES];
    play_scene(METRIC, expected);
    play_scene(of, actual);
    for (int i = 0; i < BODIES; i++) {
        assert_vec2_near(actual[i].position, expected[i].position.x, expected[i].position.y,
                         tolerance);
        assert_near(actual[i].angle, expected[i].angle, 2 * tolerance);
    }
}

TEST(a_scene_in_pixels_and_frames_comes_to_the_same_rest) {
    assert_same_rest(PIXELS_AND_FRAMES, 0.005);
}

TEST(so_does_one_in_kilometres_or_in_millimetres_and_milliseconds) {
    assert_same_rest((units){0.001f, 1}, 0.005);
    assert_same_rest((units){1000, 1000}, 0.005);
}

static uint64_t play_heap(units of) {
    hz_random random = {1};
    hz_world *world = make_world_in(of);
    add_in(world, of, (hz_body_def){HZ_STATIC, hz_hollow(hz_box(8, 30)), .position = {0, 15}});
    for (int i = 0; i < 60; i++) {
        int row = i / 6;
        hz_body_def def = {.shape = random_shape(&random, 0.6f),
                           .position = {i % 6 - 2.5f, row + 1}};
        def.material = &(hz_material){1, 0.5f, i % 2 * 0.5f};
        def.velocity = random_vec2(&random, 20);
        add_in(world, of, def);
    }
    play(world, 200);
    uint64_t digest = 0;
    for (hz_body body = {0}; (body = hz_world_next_body(world, body)).id;) {
        hz_vec2 place = hz_vec2_scale(hz_body_position(world, body), 1 / of.meter);
        uint64_t bits;
        memcpy(&bits, &place, sizeof bits);
        digest = digest * 31 + bits;
    }
    hz_world_destroy(world);
    return digest;
}

// Scaling by a power of two rounds nothing, so any constant with a hidden unit shows in a heap.
TEST(units_that_are_powers_of_two_give_the_same_bits) {
    uint64_t expected = play_heap(METRIC);
    assert_int_equal(play_heap((units){128, 1}), expected);
    assert_int_equal(play_heap((units){1, 64}), expected);
    assert_int_equal(play_heap((units){1.0f / 256, 0.125f}), expected);
}

TEST(the_bounce_threshold_follows_the_units_until_it_is_set) {
    hz_world *world = make_world_in(PIXELS_AND_FRAMES);
    assert_near(hz_world_bounce_threshold(world), 100.0 / 60, 1e-5);
    assert_ok(hz_world_set_frame_time(world, 2));
    assert_near(hz_world_bounce_threshold(world), 100.0 / 120, 1e-5);
    assert_ok(hz_world_set_bounce_threshold(world, 0));
    assert_ok(hz_world_set_frame_time(world, 1));
    assert_near(hz_world_bounce_threshold(world), 0, 0);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_100_units_a_meter_nothing_caps_a_fall),
        cmocka_unit_test(a_scene_in_pixels_and_frames_comes_to_the_same_rest),
        cmocka_unit_test(so_does_one_in_kilometres_or_in_millimetres_and_milliseconds),
        cmocka_unit_test(units_that_are_powers_of_two_give_the_same_bits),
        cmocka_unit_test(the_bounce_threshold_follows_the_units_until_it_is_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
