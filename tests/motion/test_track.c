#include "motion/motion_testing.h"

static const float NINE_PLACES[9][2] = {{-40, 0}, {-80, 0},  {-120, 0}, {-80, 40}, {-40, 80},
                                        {0, 120}, {40, 120}, {80, 120}, {120, 120}};

static void step(hz_track *track, int frames) {
    for (int i = 0; i < frames; i++) {
        hz_error error;
        if (hz_track_step(track, &error) != HZ_OK) {
            fail_msg("%s", error.message);
        }
    }
}

static void assert_visits(hz_track track, const float *places, int count) {
    for (int i = 0; i < count; i++) {
        step(&track, 1);
        assert_near(track.position[0], places[i], 0);
    }
}

TEST(a_track_under_a_pattern_visits_exactly_nine_places_in_2_3_and_6_dimensions) {
    static const char *const TEXTS[] = {
        WALK, "(-40,0,-40,3),(40,40,40,3),(40,0,40,3)",
        "(-40,0,-40,0,-40,0,3),(40,40,40,40,40,40,3),(40,0,40,0,40,0,3)"};
    for (int i = 0; i < 3; i++) {
        hz_pattern *walk = parse(TEXTS[i]);
        hz_track track = {hz_pattern_dimensions(walk), .cursors = {{walk, HZ_DRIVE_VELOCITY}}};
        for (int frame = 0; frame < 12; frame++) {
            step(&track, 1);
            for (int axis = 0; axis < track.dimensions; axis++) {
                assert_near(track.position[axis], NINE_PLACES[frame < 9 ? frame : 8][axis % 2], 0);
            }
        }
        hz_pattern_destroy(walk);
    }
}

TEST(a_thrown_ball_follows_the_discrete_parabola_in_every_dimension) {
    hz_random random = {1};
    for (int dimensions = 1; dimensions <= HZ_MAX_DIMENSIONS; dimensions++) {
        hz_track start = {.dimensions = dimensions};
        for (int axis = 0; axis < HZ_MAX_DIMENSIONS; axis++) {
            start.position[axis] = (float)hz_random_int(&random, -100, 100);
            start.velocity[axis] = (float)hz_random_int(&random, -40, 40) / 2;
            start.acceleration[axis] = (float)hz_random_int(&random, -8, 8) / 8;
        }
        hz_track ball = start;
        for (int frame = 1; frame <= 100; frame++) {
            step(&ball, 1);
            for (int axis = 0; axis < HZ_MAX_DIMENSIONS; axis++) {
                double n = axis < dimensions ? frame : 0, a = start.acceleration[axis];
                assert_near(ball.position[axis],
                            start.position[axis] + n * start.velocity[axis] + a * n * (n - 1) / 2,
                            0);
                assert_near(ball.velocity[axis], start.velocity[axis] + n * a, 0);
            }
        }
    }
}

TEST(a_pattern_drives_a_position_a_velocity_or_an_acceleration) {
    hz_pattern *pattern = parse("(1,2),(4,1)");
    hz_track track = {1, {10}, .pattern_origin = {100}, .cursors = {{pattern, HZ_DRIVE_POSITION}}};
    assert_visits(track, (float[]){101, 101, 104, 104, 104}, 5);
    track.cursors[0].drives = HZ_DRIVE_VELOCITY;
    assert_visits(track, (float[]){11, 12, 16, 16, 16}, 5);
    track.cursors[0].drives = HZ_DRIVE_ACCELERATION;
    assert_visits(track, (float[]){10, 11, 13, 19, 25}, 5);
    track.cursors[0].drives = HZ_DRIVE_NOTHING;
    assert_visits(track, (float[]){10, 10, 10, 10, 10}, 5);
    hz_pattern_destroy(pattern);
}

TEST(cursors_add_up_and_a_velocity_carries_a_position_pattern_along) {
    hz_pattern *drift = parse("(10,3)"), *wobble = parse("(1,1),(-1,1)");
    hz_track track = {
        1, .cursors = {{drift, HZ_DRIVE_VELOCITY}, [7] = {wobble, HZ_DRIVE_VELOCITY, HZ_END_LOOP}}};
    assert_visits(track, (float[]){11, 20, 31, 30, 31}, 5);
    track.cursors[7].drives = HZ_DRIVE_POSITION;
    assert_visits(track, (float[]){11, 19, 31, 29, 31}, 5);
    hz_pattern_destroy(drift);
    hz_pattern_destroy(wobble);
}

TEST(a_pattern_leaves_other_axes_alone_and_lets_go_when_it_stops) {
    hz_pattern *rise = parse("(5,2)");
    hz_track track = {3, .velocity = {1, 1, 1}, .acceleration = {0, -1, 0},
                      .cursors = {{rise, HZ_DRIVE_VELOCITY, .axis = 1}}};
    step(&track, 6); // it rises by 5 twice, and falls by 0, 1, 2 and 3
    assert_true(track.position[0] == 6 && track.position[1] == 4 && track.position[2] == 6);
    hz_pattern_destroy(rise);
}

TEST(a_paused_track_stands_and_then_goes_on_along_the_same_way) {
    hz_pattern *walk = parse(WALK);
    hz_track track = {.cursors = {{walk, HZ_DRIVE_VELOCITY}}};
    for (int frame = 0; frame < 9; frame++) {
        step(&track, 1);
        track.cursors[0].paused = true;
        step(&track, 2);
        track.cursors[0].paused = false;
        assert_memory_equal(track.position, NINE_PLACES[frame], sizeof NINE_PLACES[0]);
    }
    hz_pattern_destroy(walk);
}

TEST(a_runaway_track_stops_at_the_edge_of_the_range) {
    hz_track track = {.acceleration = {HZ_MAX_MAGNITUDE, -HZ_MAX_MAGNITUDE}};
    step(&track, 10);
    assert_true(track.position[0] == HZ_MAX_MAGNITUDE && track.velocity[1] == -HZ_MAX_MAGNITUDE);
}

TEST(a_bad_track_is_refused_and_left_as_it_was) {
    hz_pattern *walk = parse(WALK);
    const struct {
        hz_track track;
        const char *cause;
    } FAULTS[] = {
        {{.dimensions = -1}, "dimensions is -1; it must be from 1 to 16"},
        {{.velocity = {1, NAN}, .cursors = {{walk}}}, "velocity[1] is NaN"},
        {{1, .cursors = {{walk}, {walk, HZ_DRIVE_VELOCITY}}},
         "cursors[1]: the pattern has 2 values"},
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        hz_track track = FAULTS[i].track;
        hz_error error;
        assert_int_equal(hz_track_step(&track, &error), HZ_BAD_ARGUMENT);
        assert_contains(error.message, FAULTS[i].cause);
        assert_string_equal(error.function, "hz_track_step");
        assert_true(track.position[0] == 0 && track.cursors[0].frame == 0);
    }
    assert_int_equal(hz_track_step(NULL, NULL), HZ_BAD_ARGUMENT);
    hz_pattern_destroy(walk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_track_under_a_pattern_visits_exactly_nine_places_in_2_3_and_6_dimensions),
        cmocka_unit_test(a_thrown_ball_follows_the_discrete_parabola_in_every_dimension),
        cmocka_unit_test(a_pattern_drives_a_position_a_velocity_or_an_acceleration),
        cmocka_unit_test(cursors_add_up_and_a_velocity_carries_a_position_pattern_along),
        cmocka_unit_test(a_pattern_leaves_other_axes_alone_and_lets_go_when_it_stops),
        cmocka_unit_test(a_paused_track_stands_and_then_goes_on_along_the_same_way),
        cmocka_unit_test(a_runaway_track_stops_at_the_edge_of_the_range),
        cmocka_unit_test(a_bad_track_is_refused_and_left_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
