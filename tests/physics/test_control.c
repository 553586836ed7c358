// Disabling bodies, driving them to a pose, and borders that remove them.
#include "physics_testing.h"

TEST(a_disabled_body_misses_exactly_its_substeps) {
    for (int missed = 1; missed <= 13; missed++) {
        hz_world *world = make_earth();
        hz_body body = add_body(
            world,
            (hz_body_def){.shape = hz_circle(1), .velocity = {3, 0}, .disabled_for = missed});
        for (int frame = 1; frame <= 5; frame++) {
            play(world, 1);
            double steps = fmax(4 * frame - missed, 0), time = 1.0 / 240;
            assert_int_equal(hz_body_disabled_for(world, body), (int)fmax(missed - 4 * frame, 0));
            assert_vec2_near(hz_body_velocity(world, body), 3, -GRAVITY * steps * time, 1e-5);
            assert_vec2_near(hz_body_position(world, body), 3 * steps * time,
                             -GRAVITY * time * time * steps * (steps + 1) / 2, 1e-5);
        }
        hz_world_destroy(world);
    }
}

TEST(a_disabled_body_is_frozen_and_untouchable_and_keeps_its_pushes) {
    hz_world *world = make_earth();
    hz_body ghost = add_body(
        world, (hz_body_def){.shape = hz_box(2, 1), .groups = LOGS_ALL, .angular_velocity = 2});
    hz_body ball = add_body(world, (hz_body_def){.shape = hz_circle(0.5f), .position = {0, 2}});
    assert_ok(hz_body_disable(world, ghost, HZ_FOREVER));
    assert_ok(hz_body_apply_impulse(world, ghost, (hz_vec2){4, 0}));
    for (int frame = 0; frame < 60; frame++) {
        play(world, 1);
        assert_int_equal(hz_world_contacts(world).count, 0);
    }
    assert_vec2_near(hz_body_velocity(world, ball), 0, -GRAVITY, 1e-3);
    assert_vec2_near(hz_body_position(world, ghost), 0, 0, 0);
    assert_int_equal(hz_body_disabled_for(world, ghost), HZ_FOREVER);
    assert_ok(hz_body_enable(world, ghost));
    play(world, 30);
    assert_near(hz_body_position(world, ghost).x, 1, 1e-4);
    assert_near(hz_body_angle(world, ghost), 1, 1e-4);
    assert_int_equal(hz_body_disable(world, ghost, 0), HZ_BAD_ARGUMENT);
    assert_contains(hz_world_error(world)->message, "HZ_FOREVER");
    hz_world_destroy(world);
}

TEST(a_floor_that_comes_back_bears_again_and_a_thawed_shot_does_not_pass_it) {
    hz_world *world = make_earth();
    hz_body ground =
        add_body(world, (hz_body_def){HZ_STATIC, hz_box(20, 0.02f), .disabled_for = 6});
    hz_body shot = add_body(world, (hz_body_def){.shape = hz_circle(0.05f),
                                                 .position = {0, 1},
                                                 .velocity = {0, -300},
                                                 .disabled_for = 9});
    play(world, 30);
    assert_int_equal(hz_body_disabled_for(world, ground), 0);
    assert_near(hz_body_position(world, shot).y, 0.06, 0.002);
    hz_world_destroy(world);
}

TEST(a_driven_body_arrives_on_time_and_stops) {
    hz_random random = {23};
    for (int round = 0; round < 20; round++) {
        hz_world *world = make_space();
        hz_shape shape = hz_shape_at(hz_box(1, 2), random_vec2(&random, 3), 1);
        hz_body body = add_body(world, (hz_body_def){round % 2 ? HZ_DYNAMIC : HZ_KINEMATIC, shape});
        hz_pose goal = {random_vec2(&random, 10), hz_random_float(&random, -20, 20)};
        int frames = hz_random_int(&random, 2, 50);
        assert_ok(hz_body_drive_to(world, body, goal, frames));
        play(world, 1);
        assert_near(hz_body_angle(world, body), goal.angle / frames, 1e-4);
        assert_int_equal(hz_body_destination(world, body).frames, frames - 1);
        play(world, frames - 1);
        for (int i = 0; i < 2; i++) {
            assert_vec2_near(hz_body_position(world, body), goal.position.x, goal.position.y, 1e-4);
            assert_near(hz_body_angle(world, body), goal.angle, 1e-4);
            play(world, 10);
        }
        hz_world_destroy(world);
    }
}

TEST(a_driven_platform_carries_its_load_until_a_velocity_is_set) {
    hz_world *world = make_earth();
    hz_body lift =
        add_body(world, (hz_body_def){HZ_KINEMATIC, hz_box(4, 1), .position = {0, -0.5f}});
    hz_body load = add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {0, 0.5f}});
    play(world, 60);
    assert_ok(hz_body_drive_to(world, lift, (hz_pose){{2, 1.5f}}, 480));
    play(world, 240);
    assert_vec2_near(hz_body_position(world, load), 1, 1.5, 0.01);
    assert_ok(hz_body_set_velocity(world, lift, (hz_vec2){0, 0}));
    play(world, 60);
    assert_vec2_near(hz_body_position(world, lift), 1, 0.5, 1e-3);
    assert_int_equal(hz_body_drive_to(world, add_ground(world, NULL), (hz_pose){0}, 1),
                     HZ_BAD_ARGUMENT);
    assert_contains(hz_world_error(world)->message, "kinematic");
    hz_world_destroy(world);
}

TEST(a_body_is_removed_once_it_is_wholly_outside_its_border) {
    for (int hollow = 0; hollow < 2; hollow++) {
        hz_world *world = make_space();
        hz_shape area = hollow ? hz_hollow(hz_box(10, 10)) : hz_circle(5);
        hz_body border = add_body(world, (hz_body_def){HZ_STATIC, area});

        // It starts outside, flies in, and leaves when its centre passes 5.5.
        hz_body body = add_body(world, (hz_body_def){.shape = hz_circle(0.5f),
                                                     .position = {-9.95f, 0},
                                                     .velocity = {6, 0},
                                                     .user_data = {42, 0.5},
                                                     .border = border});
        assert_true(hz_body_border(world, body).id == border.id);
        play(world, 154);
        assert_true(hz_body_exists(world, body));
        assert_int_equal(hz_world_events(world).count, 0);
        play(world, 1);
        assert_false(hz_body_exists(world, body));
        assert_int_equal(hz_world_events(world).count, 1);
        hz_event event = hz_world_events(world).items[0];
        assert_int_equal(event.type, HZ_EVENT_LEAVE_BORDER);
        assert_true(event.body.id == body.id && event.other_body.id == border.id);
        assert_int_equal(event.user_data.integer, 42);
        assert_vec2_near(event.position, 5.55, 0, 1e-3);
        hz_world_destroy(world);
    }
}

TEST(a_border_that_moves_leaves_bodies_behind_and_one_that_is_gone_does_not) {
    hz_world *world = make_space();
    hz_body border =
        add_body(world, (hz_body_def){HZ_KINEMATIC, hz_hollow(hz_box(10, 10)), .velocity = {1, 0}});
    hz_body_def def = {.shape = hz_box(1, 1), .position = {-3, 0}, .border = border};
    hz_body first = add_body(world, def);
    def.position.x = 4;
    hz_body second = add_body(world, def);
    play(world, 180);
    assert_false(hz_body_exists(world, first));
    assert_int_equal(hz_body_set_border(world, second, second), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_body_set_border(world, second, first), HZ_STALE_HANDLE);
    assert_ok(hz_body_destroy(world, border));
    assert_ok(hz_body_set_velocity(world, second, (hz_vec2){100, 0}));
    play(world, 60);
    assert_true(hz_body_exists(world, second));
    assert_int_equal(hz_body_border(world, second).id, 0);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disabled_body_misses_exactly_its_substeps),
        cmocka_unit_test(a_disabled_body_is_frozen_and_untouchable_and_keeps_its_pushes),
        cmocka_unit_test(a_floor_that_comes_back_bears_again_and_a_thawed_shot_does_not_pass_it),
        cmocka_unit_test(a_driven_body_arrives_on_time_and_stops),
        cmocka_unit_test(a_driven_platform_carries_its_load_until_a_velocity_is_set),
        cmocka_unit_test(a_body_is_removed_once_it_is_wholly_outside_its_border),
        cmocka_unit_test(a_border_that_moves_leaves_bodies_behind_and_one_that_is_gone_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
