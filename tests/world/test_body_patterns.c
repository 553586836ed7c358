#include "motion/motion_testing.h"
#include "physics/physics_testing.h"

#include <fenv.h>

static hz_body add_platform(hz_world *world, hz_vec2 position) {
    return add_body(world, (hz_body_def){.type = HZ_KINEMATIC,
                                         .shape = hz_box(4, 0.5f),
                                         .position = position,
                                         .material = &(hz_material){1, 0.9f}});
}

// The pattern is destroyed at once, since the world has its own copy.
static void give(hz_world *world, hz_body body, int index, hz_pattern *pattern, hz_cursor cursor) {
    cursor.pattern = pattern;
    if (hz_body_set_cursor(world, body, index, &cursor) != HZ_OK) {
        fail_msg("%s", hz_world_error(world)->message);
    }
    hz_pattern_destroy(pattern);
}

#define POSITION(...) ((hz_cursor){.drives = HZ_DRIVE_POSITION, __VA_ARGS__})
#define VELOCITY(...) ((hz_cursor){.drives = HZ_DRIVE_VELOCITY, __VA_ARGS__})
#define ACCELERATION(...) ((hz_cursor){.drives = HZ_DRIVE_ACCELERATION, __VA_ARGS__})

TEST(a_kinematic_body_goes_where_a_track_with_the_same_cursors_goes) {
    hz_random random = {1};
    for (int trial = 0; trial < 200; trial++) {
        hz_world *world = make_world((hz_world_def){.frame_time = 1, .units_per_meter = 50});
        hz_body body = add_platform(world, (hz_vec2){0, 0});
        hz_track track = {0};
        hz_pattern *patterns[2];
        for (int i = 0; i < 2; i++) {
            patterns[i] = random_pattern(&random, 1);
            track.cursors[i] = (hz_cursor){patterns[i], hz_random_int(&random, 0, 3)};
            track.cursors[i].ending = hz_random_int(&random, 0, 3);
            track.cursors[i].axis = hz_random_int(&random, 0, 1);
            track.cursors[i].mirror = hz_random_int(&random, 0, 1);
            assert_ok(hz_body_set_cursor(world, body, i, &track.cursors[i]));
        }
        for (int frame = 0; frame < 60; frame++) {
            play(world, 1);
            assert_ok(hz_track_step(&track, NULL));
            assert_vec2_near(hz_body_position(world, body), track.position[0], track.position[1],
                             1e-3);
            assert_int_equal(hz_body_cursor(world, body, 1).frame, track.cursors[1].frame);
        }
        hz_pattern_destroy(patterns[0]);
        hz_pattern_destroy(patterns[1]);
        hz_world_destroy(world);
    }
}

TEST(speeds_are_per_unit_of_time_and_counts_are_frames) {
    hz_world *world = make_space();
    hz_body body = add_platform(world, (hz_vec2){0, 0});
    give(world, body, 0, parse("(3,-6,1.5,30)"), VELOCITY(.ending = HZ_END_STOP));
    play(world, 15);
    assert_ok(hz_world_set_frame_time(world, 1.0f / 30));
    play(world, 40); // 15 frames of 1/60 and 15 of 1/30
    assert_vec2_near(hz_body_position(world, body), 3 * 0.75, -6 * 0.75, 1e-5);
    assert_near(hz_body_angle(world, body), 1.5 * 0.75, 1e-5);
    assert_true(hz_body_cursor(world, body, 0).finished && speed_of(world, body) == 0);
    hz_world_destroy(world);
}

TEST(a_platform_carries_its_load_by_position_or_by_velocity) {
    for (int by_steps = 0; by_steps < 2; by_steps++) {
        hz_world *world = make_earth();
        hz_body platform = add_platform(world, (hz_vec2){0, 0});
        hz_body crate =
            add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {0, 0.75f}});
        play(world, 200); // long enough to fall asleep
        hz_spline way = {(float[]){0, 0, 4, 2, 8, 1}, 3, 240, HZ_EASE_IN_OUT, .steps = by_steps};
        give(world, platform, 0, make_pattern((hz_pattern_def){.spline = way}),
             by_steps ? VELOCITY(.ending = HZ_END_REVERSE, .scale = 60)
                      : POSITION(.ending = HZ_END_REVERSE));
        for (int leg = 0; leg < 5; leg++) {
            for (int frame = 0; frame < 240; frame++) {
                play(world, 1);
                hz_vec2 under = hz_body_position(world, platform);
                assert_vec2_near(hz_body_position(world, crate), under.x, under.y + 0.75, 0.02);
            }
            assert_vec2_near(hz_body_position(world, platform), leg % 2 ? 0 : 8, !(leg % 2), 1e-3);
        }
        hz_world_destroy(world);
    }
}

// The speeds cancel exactly, but their moves are rounded differently. The twin, which is given the
// same speeds by hand, shows that.
TEST(a_looping_platform_does_not_drift_in_thousands_of_loops) {
    hz_world *world = make_space();
    hz_vec2 start = {100.3f, -7.7f};
    hz_body platform = add_platform(world, start), twin = add_platform(world, start);
    give(world, platform, 0, parse("(3.5,1.75,0.875,3),(-1.5,-0.75,-0.375,7)"),
         VELOCITY(.ending = HZ_END_LOOP));
    for (int loop = 0; loop < 5000; loop++) {
        hz_body_set_velocity(world, twin, (hz_vec2){3.5f, 1.75f});
        play(world, 3);
        hz_body_set_velocity(world, twin, (hz_vec2){-1.5f, -0.75f});
        play(world, 7);
        assert_vec2_near(hz_body_position(world, platform), start.x, start.y, 5e-5);
        assert_near(hz_body_angle(world, platform), 0, 1e-6);
    }
    assert_true(fabsf(hz_body_position(world, twin).x - start.x) > 0.01f);
    hz_world_destroy(world);
}

TEST(a_velocity_pattern_goes_on_from_where_the_body_is_put_and_obeys_locks) {
    hz_world *world = make_space();
    hz_body body = add_platform(world, (hz_vec2){0, 0});
    give(world, body, 0, parse("(6,6,1)"), VELOCITY(.ending = HZ_END_HOLD));
    assert_ok(hz_body_set_locks(world, body, HZ_LOCK_Y));
    play(world, 10);
    assert_ok(hz_body_set_locks(world, body, 0));
    assert_ok(hz_body_set_position(world, body, (hz_vec2){50, 0}));
    play(world, 10);
    assert_vec2_near(hz_body_position(world, body), 51, 1, 2e-5);
    hz_world_destroy(world);
}

TEST(a_pose_pattern_places_the_origin_of_a_lopsided_body_and_spins_on_round_its_loop) {
    hz_world *world = make_space();
    hz_body body =
        add_body(world, (hz_body_def){.shape = hz_shape_at(hz_circle(1), (hz_vec2){2, 1}, 0),
                                      .position = {5, 5}});
    assert_ok(hz_body_set_pattern_origin(world, body, (hz_pose){{5, 5}, 0.25f}));
    assert_near(hz_body_pattern_origin(world, body).angle, 0.25, 0);
    hz_spline turn = {(float[]){0, 2 * HZ_PI}, 2, 40};
    give(world, body, 0, parse("(0.1,0.2,1)"), POSITION(.ending = HZ_END_HOLD));
    give(world, body, 1, make_pattern((hz_pattern_def){.dimensions = 1, .spline = turn}),
         POSITION(.ending = HZ_END_LOOP, .axis = HZ_AXIS_ANGLE));
    for (int frame = 1; frame <= 100; frame++) {
        play(world, 1);
        assert_vec2_near(hz_body_position(world, body), 5.1, 5.2, 1e-5);
        assert_near(hz_body_angle(world, body), 0.25 + frame * PI / 20, 1e-5);
    }
    hz_world_destroy(world);
}

TEST(on_a_dynamic_body_an_acceleration_acts_as_gravity_does) {
    hz_world *world = make_earth();
    hz_body hovering = add_body(world, (hz_body_def){.shape = hz_box(2, 3)});
    hz_body walker = add_body(world, (hz_body_def){.shape = hz_circle(1), .position = {10, 0}});
    give(world, hovering, 0, parse("(0,10,2,60)"), ACCELERATION(.ending = HZ_END_STOP));
    give(world, walker, 0, parse("(2,1)"), VELOCITY(.ending = HZ_END_HOLD));
    play(world, 60);
    assert_vec2_near(hz_body_position(world, hovering), 0, 0, 1e-4);
    assert_near(hz_body_angular_velocity(world, hovering), 2, 1e-4);
    play(world, 30);
    assert_near(hz_body_velocity(world, hovering).y, -GRAVITY / 2, 1e-4);
    assert_vec2_near(hz_body_velocity(world, walker), 2, -GRAVITY * 1.5, 1e-3);
    hz_world_destroy(world);
}

TEST(cursors_are_read_paused_switched_and_removed) {
    hz_world *world = make_world((hz_world_def){.frame_time = 1, .units_per_meter = 50});
    hz_body body = add_platform(world, (hz_vec2){0, 0});
    give(world, body, 7, parse("('open',4),('shut',4)"), (hz_cursor){.scale = HZ_ZERO});
    give(world, body, 0, parse(WALK), VELOCITY(.mirror = HZ_MIRROR_X, .scale = 0.5f));
    play(world, 2);
    hz_cursor walk = hz_body_cursor(world, body, 0);
    assert_true(walk.frame == 2 && walk.scale == 0.5f && walk.mirror == HZ_MIRROR_X);
    walk.paused = true;
    assert_ok(hz_body_set_cursor(world, body, 0, &walk));
    play(world, 3);
    hz_cursor door = hz_body_cursor(world, body, 7);
    assert_string_equal(hz_cursor_name(&door, 0), "shut");
    assert_true(door.scale == HZ_ZERO);
    assert_vec2_near(hz_body_position(world, body), 40, 0, 0);
    give(world, body, 0, parse("(0,1,2)"), VELOCITY(.ending = HZ_END_STOP));
    play(world, 1);
    assert_ok(hz_body_set_cursor(world, body, 0, NULL));
    assert_null(hz_body_cursor(world, body, 0).pattern);
    play(world, 4);
    assert_vec2_near(hz_body_position(world, body), 40, 5, 0);
    hz_world_destroy(world);
}

TEST(a_destroyed_body_drops_its_cursors_and_a_steady_state_allocates_nothing) {
    ledger book = {0};
    hz_world *world = make_world((hz_world_def){.frame_time = 1, .allocator = allocator_of(&book)});
    hz_body bodies[4] = {{0}};
    int early_requests = 0;
    for (int turn = 0; turn < 400; turn++) {
        hz_body *body = &bodies[turn * 3 % 4];
        if (body->id) {
            assert_near(hz_body_position(world, *body).x, 4 * (turn - 4), 0);
            assert_ok(hz_body_destroy(world, *body));
        }
        *body = add_body(world, (hz_body_def){.type = HZ_KINEMATIC});
        assert_null(hz_body_cursor(world, *body, 0).pattern);
        hz_pattern_def def = {.run_count = 1, .values = (float[]){(float)turn, 0}};
        give(world, *body, 0, make_pattern(def), VELOCITY(.ending = HZ_END_LOOP));
        play(world, 1);
        early_requests = turn < 20 ? book.requests : early_requests;
    }
    assert_int_equal(book.requests, early_requests);
    hz_world_destroy(world);
    assert_int_equal(book.held, 0);
}

TEST(a_body_that_leaves_its_border_takes_its_cursors_along) {
    hz_world *world = make_space();
    hz_body border = add_body(world, (hz_body_def){.type = HZ_STATIC, .shape = hz_box(9, 9)});
    hz_body stray = add_platform(world, (hz_vec2){0, 0});
    assert_ok(hz_body_set_border(world, stray, border));
    give(world, stray, 0, parse("(60,1)"), VELOCITY(.ending = HZ_END_LOOP));
    while (hz_body_exists(world, stray)) {
        assert_in_range(hz_world_counts_of(world).frames, 0, 10);
        play(world, 1);
    }
    hz_body heir = add_platform(world, (hz_vec2){20, 0});
    play(world, 5);
    assert_null(hz_body_cursor(world, heir, 0).pattern);
    assert_vec2_near(hz_body_position(world, heir), 20, 0, 0);
    hz_world_destroy(world);
}

TEST(a_paused_platform_lets_its_load_sleep_and_a_disabled_one_keeps_its_place_in_the_pattern) {
    hz_world *world = make_earth();
    hz_body lift = add_platform(world, (hz_vec2){0, 0});
    hz_body crate = add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {0, 0.75f}});
    give(world, lift, 0, parse("(0,-0.5,120)"), VELOCITY(.paused = true));
    play(world, 100);
    assert_true(hz_body_asleep(world, crate));
    hz_cursor ride = hz_body_cursor(world, lift, 0);
    ride.paused = false;
    assert_ok(hz_body_set_cursor(world, lift, 0, &ride));
    play(world, 60);
    assert_vec2_near(hz_body_position(world, crate), 0, 0.25, 0.01);
    assert_ok(hz_body_disable(world, lift, 4 * 10));
    play(world, 10);
    assert_int_equal(hz_body_cursor(world, lift, 0).frame, 60);
    play(world, 100);
    assert_vec2_near(hz_body_position(world, lift), 0, -1, 1e-5);
    hz_world_destroy(world);
}

static uint64_t hash_after(const char *text, hz_cursor cursor, int frames, int rounding) {
    hz_world *world = make_space();
    hz_body body = add_platform(world, (hz_vec2){1, 2});
    assert_int_equal(fesetround(rounding), 0);
    give(world, body, 0, parse(text), cursor);
    play(world, frames);
    assert_int_equal(fesetround(FE_TONEAREST), 0);
    uint64_t hash = hz_world_hash(world);
    hz_world_destroy(world);
    return hash;
}

TEST(the_hash_covers_patterns_and_cursors_but_not_the_callers_rounding) {
    hz_cursor cursor = VELOCITY(.scale = 0.7f);
    uint64_t hash = hash_after("(0.1,0.3,99),(1,1,1)", cursor, 50, FE_TONEAREST);
    assert_true(hash == hash_after("(.1,.3,99) (1,1,1)", cursor, 50, FE_UPWARD));
    assert_true(hash != hash_after("(0.1,0.3,99),(1,2,1)", cursor, 50, FE_TONEAREST));
    cursor.ending = HZ_END_LOOP;
    assert_true(hash != hash_after("(0.1,0.3,99),(1,1,1)", cursor, 50, FE_TONEAREST));
}

TEST(a_refused_cursor_names_its_fault_and_changes_nothing) {
    ledger book = {0};
    hz_world *world = make_world((hz_world_def){.allocator = allocator_of(&book)});
    hz_body body = add_platform(world, (hz_vec2){0, 0}), ground = add_ground(world, NULL);
    hz_pattern *walk = parse(WALK);
    hz_cursor cursor = {walk, HZ_DRIVE_VELOCITY}, turned = {walk, HZ_DRIVE_VELOCITY, .axis = 2};
    uint64_t hash = hz_world_hash(world);
    assert_int_equal(hz_body_set_cursor(world, ground, 0, &cursor), HZ_BAD_ARGUMENT);
    assert_contains(hz_world_error(world)->message, "make the body kinematic");
    assert_int_equal(hz_body_set_cursor(world, body, 8, &cursor), HZ_BAD_ARGUMENT);
    assert_contains(hz_world_error(world)->message, "from 0 to 7");
    assert_int_equal(hz_body_set_cursor(world, body, 0, &turned), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_body_set_cursor(world, (hz_body){0}, 0, &cursor), HZ_STALE_HANDLE);
    assert_int_equal(hz_body_set_pattern_origin(world, body, (hz_pose){.angle = NAN}),
                     HZ_BAD_ARGUMENT);
    assert_null(hz_body_cursor(world, body, -1).pattern);
    int failures = 0;
    for (hz_status status = HZ_OUT_OF_MEMORY; status != HZ_OK; failures += status != HZ_OK) {
        assert_true(status == HZ_OUT_OF_MEMORY && hz_world_hash(world) == hash);
        book.refused = book.requests + (failures ? 2 : 1); // what it has got so far, it keeps
        status = hz_body_set_cursor(world, body, 0, &cursor);
    }
    assert_true(failures >= 4);
    hz_pattern_destroy(walk);
    hz_world_destroy(world);
    assert_int_equal(book.held, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kinematic_body_goes_where_a_track_with_the_same_cursors_goes),
        cmocka_unit_test(speeds_are_per_unit_of_time_and_counts_are_frames),
        cmocka_unit_test(a_platform_carries_its_load_by_position_or_by_velocity),
        cmocka_unit_test(a_looping_platform_does_not_drift_in_thousands_of_loops),
        cmocka_unit_test(a_velocity_pattern_goes_on_from_where_the_body_is_put_and_obeys_locks),
        cmocka_unit_test(
            a_pose_pattern_places_the_origin_of_a_lopsided_body_and_spins_on_round_its_loop),
        cmocka_unit_test(on_a_dynamic_body_an_acceleration_acts_as_gravity_does),
        cmocka_unit_test(cursors_are_read_paused_switched_and_removed),
        cmocka_unit_test(a_destroyed_body_drops_its_cursors_and_a_steady_state_allocates_nothing),
        cmocka_unit_test(a_body_that_leaves_its_border_takes_its_cursors_along),
        cmocka_unit_test(
            a_paused_platform_lets_its_load_sleep_and_a_disabled_one_keeps_its_place_in_the_pattern),
        cmocka_unit_test(the_hash_covers_patterns_and_cursors_but_not_the_callers_rounding),
        cmocka_unit_test(a_refused_cursor_names_its_fault_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
