#include "motion/motion_testing.h"

static const float SQUARE[] = {0, 0, 100, 0, 100, 100, 0, 100};

static hz_vec2 place_at(const hz_pattern *pattern, int frame) {
    hz_run run = hz_pattern_run(pattern, frame);
    return (hz_vec2){run.values[0], run.values[1]};
}

static hz_vec2 step_at(const hz_pattern *pattern, int frame) {
    return hz_vec2_sub(place_at(pattern, frame), place_at(pattern, frame - 1));
}

TEST(arrays_and_copies_equal_the_text) {
    hz_pattern *text = parse("('open',2,30),('shut',-0,10)");
    hz_pattern *arrays =
        make_pattern((hz_pattern_def){.run_count = 2,
                                      .values = (float[]){NAN, 2, 7, 0},
                                      .names = (const char *[]){"open", NULL, "shut", NULL},
                                      .counts = (int[]){30, 10}});
    hz_pattern *copy = make_pattern((hz_pattern_def){.copy_of = arrays});
    hz_pattern *other = parse("('open',2,30),('shot',0,10)");
    assert_true(hz_pattern_equals(text, arrays));
    hz_pattern_destroy(arrays);
    assert_true(hz_pattern_equals(text, copy));
    assert_false(hz_pattern_equals(text, other) || hz_pattern_equals(text, NULL));
    hz_pattern_destroy(text);
    hz_pattern_destroy(copy);
    hz_pattern_destroy(other);
}

TEST(bad_defs_name_their_fault) {
    const struct {
        hz_pattern_def def;
        const char *cause;
    } FAULTS[] = {
        {{0}, "give one of"},
        {{.text = WALK, .values = SQUARE}, "give only one of"},
        {{.text = WALK, .allocator.allocate = allocate_counted}, "both or neither"},
        {{.values = SQUARE}, "run_count is 0"},
        {{.values = SQUARE, .run_count = 65537}, "the limit is 65536"},
        {{.values = SQUARE, .run_count = 1, .dimensions = 17}, "the limit is 16"},
        {{.values = (float[]){1, INFINITY}, .run_count = 1}, "values[1] is infinite"},
        {{.values = SQUARE, .run_count = 2, .counts = (int[]){1, 0}}, "counts[1] is 0"},
        {{.values = SQUARE, .run_count = 2, .counts = (int[]){9, INT32_MAX}}, "1000000000 frames"},
        {{.names = (const char *[]){"a", NULL}, .run_count = 1}, "names[1] is NULL"},
        {{.names = (const char *[]){"a", "b\n"}, .run_count = 1}, "names[1] must be UTF-8"},
        {{.spline = {SQUARE, 1, 10}}, "spline.point_count is 1"},
        {{.spline = {SQUARE, 4097, 10}}, "the limit is 4096"},
        {{.spline = {SQUARE, 4, 0}}, "spline.frames is 0"},
        {{.spline = {SQUARE, 4, 10, (hz_easing)9}}, "spline.easing"},
        {{.spline = {(float[]){0, 0, 1, NAN}, 2, 10}}, "spline.points[3] is NaN"},
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        hz_error error = refusal_of(FAULTS[i].def);
        assert_contains(error.message, FAULTS[i].cause);
        assert_int_equal(error.line, 0);
    }
    assert_null(hz_pattern_create(NULL, NULL));
    assert_null(hz_pattern_parse(NULL, NULL));
}

TEST(each_failed_allocation_is_reported_and_leaks_nothing) {
    hz_pattern_def defs[] = {{.text = "('a',1,2),('b',3,4)"}, {.spline = {SQUARE, 4, 50}}};
    for (int i = 0; i < 2; i++) {
        hz_pattern *pattern = NULL;
        for (int refused = 1; !pattern; refused++) {
            ledger book = {.refused = refused};
            hz_error error;
            defs[i].allocator = allocator_of(&book);
            pattern = hz_pattern_create(&defs[i], &error);
            assert_true(pattern ? book.requests < refused : error.status == HZ_OUT_OF_MEMORY);
            hz_pattern_destroy(pattern);
            assert_int_equal(book.held, 0);
        }
    }
}

TEST(easing_is_a_constant_acceleration) {
    static const float EXPECTED[][4] = {
        {4, 8, 12, 16}, {1, 4, 9, 16}, {7, 12, 15, 16}, {2, 8, 14, 16}};
    for (int easing = HZ_EASE_NONE; easing <= HZ_EASE_IN_OUT; easing++) {
        hz_pattern *line = make_pattern(
            (hz_pattern_def){.dimensions = 1, .spline = {(float[]){0, 16}, 2, 4, easing}});
        for (int frame = 0; frame < 4; frame++) {
            assert_near(hz_pattern_run(line, frame).values[0], EXPECTED[easing][frame], 1e-5);
        }
        hz_pattern_destroy(line);
    }
}

TEST(a_closed_spline_through_points_of_a_circle_keeps_to_the_circle) {
    hz_vec2 points[13]; // the last repeats the first, which must make no difference
    for (int i = 0; i < 13; i++) {
        points[i] = hz_vec2_scale(hz_vec2_from_angle((float)(i % 12) * HZ_PI / 6), 100);
    }
    hz_spline spline = {(const float *)points, 12, 360, .closed = true};
    hz_pattern *ring = make_pattern((hz_pattern_def){.spline = spline});
    for (int frame = 0; frame < 360; frame++) {
        double angle = (frame + 1) * HZ_PI / 180;
        assert_vec2_near(place_at(ring, frame), 100 * cos(angle), 100 * sin(angle), 0.2);
    }
    spline.point_count = 13;
    hz_pattern *again = make_pattern((hz_pattern_def){.spline = spline});
    assert_true(hz_pattern_equals(ring, again));
    hz_pattern_destroy(ring);
    hz_pattern_destroy(again);
}

TEST(a_spline_passes_each_point_at_an_even_speed_however_they_are_spaced) {
    hz_random random = {1};
    for (int trial = 0; trial < 30; trial++) {
        hz_vec2 points[6] = {{0, 0}};
        for (int i = 1; i < 6; i++) {
            hz_vec2 way = hz_vec2_from_angle(hz_random_float(&random, -1, 1));
            points[i] =
                hz_vec2_add(points[i - 1], hz_vec2_scale(way, hz_random_float(&random, 5, 200)));
        }
        hz_pattern *path = make_pattern((hz_pattern_def){.spline = {(float *)points, 6, 1000}});
        float speed = hz_vec2_length(place_at(path, 0));
        int passed = 1;
        for (int frame = 1; frame < 1000; frame++) {
            assert_near(hz_vec2_length(step_at(path, frame)), speed, speed * 0.06);
            passed += passed < 6 &&
                      hz_vec2_length(hz_vec2_sub(place_at(path, frame), points[passed])) < speed;
        }
        assert_int_equal(passed, 6);
        assert_vec2_near(place_at(path, 999), points[5].x, points[5].y, 0);
        hz_pattern_destroy(path);
    }
}

TEST(straight_lines_and_doubled_points_make_corners) {
    hz_pattern_def defs[] = {{.spline = {SQUARE, 3, 4, .straight = true}},
                             {.spline = {(float[]){0, 0, 100, 0, 100, 0, 100, 100}, 4, 4}}};
    hz_pattern *expected = parse("(50,0,1),(100,0,1),(100,50,1),(100,100,1)");
    for (int i = 0; i < 2; i++) {
        hz_pattern *path = make_pattern(defs[i]);
        assert_true(hz_pattern_equals(path, expected));
        hz_pattern_destroy(path);
    }
    hz_pattern *still = make_pattern((hz_pattern_def){.spline = {(float[]){3, 4, 3, 4}, 2, 5}});
    assert_vec2_near(place_at(still, 2), 3, 4, 0);
    hz_pattern_destroy(still);
    hz_pattern_destroy(expected);
}

TEST(the_steps_of_a_closed_spline_follow_its_places_and_add_up_to_exactly_nothing) {
    hz_random random = {2};
    for (int trial = 0; trial < 40; trial++) {
        float points[10];
        for (int i = 0; i < 10; i++) {
            points[i] = hz_random_float(&random, -300, 300);
        }
        hz_spline spline = {points, 5, hz_random_int(&random, 1, 500), trial % 4, .closed = true};
        hz_pattern *places = make_pattern((hz_pattern_def){.spline = spline});
        spline.steps = true;
        hz_pattern *steps = make_pattern((hz_pattern_def){.spline = spline});
        double x = 0, y = 0;
        for (int frame = 0; frame < spline.frames; frame++) {
            x += place_at(steps, frame).x;
            y += place_at(steps, frame).y;
            assert_vec2_near(place_at(places, frame), points[0] + x, points[1] + y, 1e-3);
        }
        assert_true(x == 0 && y == 0);
        hz_pattern_destroy(places);
        hz_pattern_destroy(steps);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrays_and_copies_equal_the_text),
        cmocka_unit_test(bad_defs_name_their_fault),
        cmocka_unit_test(each_failed_allocation_is_reported_and_leaks_nothing),
        cmocka_unit_test(easing_is_a_constant_acceleration),
        cmocka_unit_test(a_closed_spline_through_points_of_a_circle_keeps_to_the_circle),
        cmocka_unit_test(a_spline_passes_each_point_at_an_even_speed_however_they_are_spaced),
        cmocka_unit_test(straight_lines_and_doubled_points_make_corners),
        cmocka_unit_test(
            the_steps_of_a_closed_spline_follow_its_places_and_add_up_to_exactly_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
