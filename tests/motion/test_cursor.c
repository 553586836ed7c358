#include "motion/motion_testing.h"

static void assert_plays(hz_cursor cursor, const float expected[8]) {
    hz_pattern *pattern = parse("(1,2),(2,1)");
    cursor.pattern = pattern;
    for (int frame = 0; frame < 8; frame++) {
        assert_near(hz_cursor_value(&cursor, 0), expected[frame], 0);
        assert_int_equal(hz_cursor_advance(&cursor, 1, NULL), HZ_OK);
    }
    hz_pattern_destroy(pattern);
}

#define PLAYS(cursor, ...) assert_plays(cursor, (const float[8]){__VA_ARGS__})
#define VELOCITY(...) ((hz_cursor){.drives = HZ_DRIVE_VELOCITY, __VA_ARGS__})
#define PARAMETER(...) ((hz_cursor){.drives = HZ_DRIVE_NOTHING, __VA_ARGS__})

static hz_cursor random_cursor(hz_random *random, const hz_pattern *pattern) {
    hz_cursor cursor = {pattern, HZ_DRIVE_VELOCITY, hz_random_int(random, 0, HZ_END_REVERSE)};
    cursor.frame = hz_random_int(random, 0, hz_pattern_frames(pattern) - 1);
    cursor.backwards = hz_random_int(random, 0, 1);
    return cursor;
}

// Returns how far the cursor's velocity takes it.
static float travel(hz_cursor *cursor, int frames) {
    float way = 0;
    for (int i = 0; i < frames; i++) {
        way += hz_cursor_value(cursor, 0);
        hz_cursor_advance(cursor, 1, NULL);
    }
    return way;
}

TEST(at_its_end_a_pattern_stops_holds_loops_or_runs_backwards) {
    PLAYS(VELOCITY(.ending = HZ_END_STOP), 1, 1, 2, 0, 0, 0, 0, 0);
    PLAYS(VELOCITY(.ending = HZ_END_HOLD), 1, 1, 2, 2, 2, 2, 2, 2);
    PLAYS(VELOCITY(.ending = HZ_END_LOOP), 1, 1, 2, 1, 1, 2, 1, 1);
    PLAYS(VELOCITY(.ending = HZ_END_REVERSE), 1, 1, 2, -2, -1, -1, 1, 1);
    PLAYS(PARAMETER(.ending = HZ_END_STOP), 1, 1, 2, 2, 2, 2, 2, 2);
    PLAYS(PARAMETER(.ending = HZ_END_REVERSE), 1, 1, 2, 2, 1, 1, 1, 1);
    PLAYS(PARAMETER(.ending = HZ_END_LOOP, .backwards = true), 1, 2, 1, 1, 2, 1, 1, 2);
}

TEST(a_cursor_is_scaled_mirrored_and_paused) {
    PLAYS(VELOCITY(.scale = 1.5f, .mirror = HZ_MIRROR_X), -1.5f, -1.5f, -3, 0, 0, 0, 0, 0);
    PLAYS(VELOCITY(.mirror = HZ_MIRROR_Y), 1, 1, 2, 0, 0, 0, 0, 0);
    PLAYS(VELOCITY(.scale = HZ_ZERO), 0);
    PLAYS(VELOCITY(.paused = true), 0);
    PLAYS(PARAMETER(.paused = true), 1, 1, 1, 1, 1, 1, 1, 1);
}

TEST(a_finished_cursor_plays_on_when_it_is_moved_turned_or_made_to_loop) {
    PLAYS(VELOCITY(.finished = true, .frame = 2), 0);
    PLAYS(VELOCITY(.finished = true, .frame = 1), 1, 2);
    PLAYS(VELOCITY(.finished = true, .frame = 2, .backwards = true), -2, -1, -1);
    PLAYS(VELOCITY(.finished = true, .frame = 2, .ending = HZ_END_LOOP), 2, 1, 1, 2, 1, 1, 2, 1);
}

TEST(names_play_beside_numbers_and_are_not_scaled) {
    hz_pattern *pattern = parse("('open',1,30),('shut',2,10)");
    hz_cursor cursor = {pattern, .scale = 3, .frame = 29};
    assert_string_equal(hz_cursor_name(&cursor, 0), "open");
    hz_cursor_advance(&cursor, 1, NULL);
    assert_string_equal(hz_cursor_name(&cursor, 0), "shut");
    assert_null(hz_cursor_name(&cursor, 1));
    assert_int_equal(hz_cursor_run(&cursor), 1);
    assert_true(hz_cursor_value(&cursor, 0) == 1 && hz_cursor_value(&cursor, 1) == 6);
    hz_pattern_destroy(pattern);
}

TEST(each_frame_plays_the_run_that_a_walk_through_the_runs_finds) {
    hz_random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        hz_pattern *pattern = random_pattern(&random, 3);
        hz_cursor cursor = {pattern};
        for (int index = 0; index < hz_pattern_run_count(pattern); index++) {
            hz_run run = hz_pattern_run(pattern, index);
            for (int left = run.count; left > 0; left--) {
                assert_int_equal(hz_cursor_run(&cursor), index);
                assert_true(hz_cursor_value(&cursor, 2) == run.values[2] && !cursor.finished);
                hz_cursor_advance(&cursor, 1, NULL);
            }
        }
        assert_true(cursor.finished);
        hz_pattern_destroy(pattern);
    }
}

TEST(a_skip_lands_where_single_frames_do) {
    hz_random random = {2};
    for (int trial = 0; trial < 1000; trial++) {
        hz_pattern *pattern = random_pattern(&random, 1);
        hz_cursor skipping = random_cursor(&random, pattern), walking = skipping;
        int frames = hz_random_int(&random, 0, 100);
        hz_cursor_advance(&skipping, frames, NULL);
        travel(&walking, frames);
        assert_true(skipping.frame == walking.frame && skipping.backwards == walking.backwards &&
                    skipping.finished == walking.finished);
        hz_pattern_destroy(pattern);
    }
    hz_pattern *longest = parse("(1,1e9)");
    hz_cursor cursor = {longest, .ending = HZ_END_REVERSE, .frame = 999999999};
    hz_cursor_advance(&cursor, INT32_MAX, NULL); // to 3,147,483,646 frames from the start
    assert_true(cursor.backwards && cursor.frame == 999999999 - 147483646);
    hz_pattern_destroy(longest);
}

TEST(a_reversed_cursor_goes_back_exactly_as_far_as_it_came) {
    hz_random random = {3};
    for (int trial = 0; trial < 1000; trial++) {
        hz_pattern *pattern = random_pattern(&random, 1);
        hz_cursor cursor = {pattern, HZ_DRIVE_VELOCITY, trial % 4};
        int most = cursor.ending >= HZ_END_LOOP ? 100 : hz_pattern_frames(pattern);
        int frames = hz_random_int(&random, 0, most);
        float way = travel(&cursor, frames);
        assert_int_equal(hz_cursor_reverse(&cursor, NULL), HZ_OK);
        assert_near(travel(&cursor, frames), -way, 0);
        assert_int_equal(cursor.finished, cursor.ending < HZ_END_LOOP);
        hz_pattern_destroy(pattern);
    }
}

TEST(a_bad_cursor_is_refused_and_reads_as_nothing) {
    hz_pattern *walk = parse(WALK), *door = parse("('open',1)");
    const struct {
        hz_cursor cursor;
        const char *cause;
    } FAULTS[] = {
        {{walk, .frame = 9}, "frame is 9; it must be from 0 to 8"},
        {{walk, .frame = -1}, "frame is -1"},
        {{walk, .scale = NAN}, "scale is NaN"},
        {{walk, .ending = (hz_ending)4}, "ending"},
        {{walk, .mirror = 1 << 16}, "mirror"},
        {{walk, (hz_drive)4}, "drives"},
        {{walk, HZ_DRIVE_VELOCITY, .axis = 15}, "no room"},
        {{door, HZ_DRIVE_POSITION}, "only numbers"},
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        hz_cursor cursor = FAULTS[i].cursor;
        hz_error error;
        assert_int_equal(hz_cursor_advance(&cursor, 1, &error), HZ_BAD_ARGUMENT);
        assert_contains(error.message, FAULTS[i].cause);
        assert_int_equal(hz_cursor_reverse(&cursor, NULL), HZ_BAD_ARGUMENT);
        assert_int_equal(cursor.frame, FAULTS[i].cursor.frame);
        assert_true(hz_cursor_value(&cursor, 0) == 0 && hz_cursor_run(&cursor) == -1);
    }
    assert_int_equal(hz_cursor_advance(&(hz_cursor){walk}, -1, NULL), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_cursor_advance(NULL, 1, NULL), HZ_BAD_ARGUMENT);
    assert_true(hz_cursor_value(&(hz_cursor){walk}, 2) == 0 && !hz_cursor_name(NULL, 0));
    hz_pattern_destroy(walk);
    hz_pattern_destroy(door);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_its_end_a_pattern_stops_holds_loops_or_runs_backwards),
        cmocka_unit_test(a_cursor_is_scaled_mirrored_and_paused),
        cmocka_unit_test(a_finished_cursor_plays_on_when_it_is_moved_turned_or_made_to_loop),
        cmocka_unit_test(names_play_beside_numbers_and_are_not_scaled),
        cmocka_unit_test(each_frame_plays_the_run_that_a_walk_through_the_runs_finds),
        cmocka_unit_test(a_skip_lands_where_single_frames_do),
        cmocka_unit_test(a_reversed_cursor_goes_back_exactly_as_far_as_it_came),
        cmocka_unit_test(a_bad_cursor_is_refused_and_reads_as_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
