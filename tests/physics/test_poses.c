// What a renderer reads: vertices, the bodies that moved, and poses between frames.
#include "physics_testing.h"

static bool has_moved(hz_world *world, hz_body body) {
    hz_bodies moved = hz_world_moved_bodies(world);
    int count = 0;
    for (int i = 0; i < moved.count; i++) {
        count += moved.items[i].id == body.id;
    }
    assert_in_range(count, 0, 1);
    return count;
}

TEST(vertices_come_in_both_spaces_one_collider_after_another) {
    const hz_vec2 backwards[] = {{0, 0}, {0, 1}, {2, 0}};
    hz_world *world = make_space();
    hz_body body = add_body(
        world,
        (hz_body_def){.shape = hz_polygon(backwards, 3), .position = {10, 20}, .angle = HZ_PI / 2});
    add_collider(world, body, (hz_collider_def){hz_shape_at(hz_circle(1), (hz_vec2){5, 6}, 0)});
    hz_collider rod = add_collider(
        world, body, (hz_collider_def){hz_capsule((hz_vec2){1, 2}, (hz_vec2){3, 4}, 1)});
    const hz_vec2 expected[] = {{0, 0}, {2, 0}, {0, 1}, {5, 6}, {1, 2}, {3, 4}};
    hz_vec2 local[6], placed[6];
    assert_int_equal(hz_body_vertices(world, body, HZ_LOCAL_SPACE, local, 6), 6);
    assert_int_equal(hz_body_vertices(world, body, HZ_WORLD_SPACE, placed, 6), 6);
    for (int i = 0; i < 6; i++) {
        assert_vec2_near(local[i], expected[i].x, expected[i].y, 0);
        assert_vec2_near(placed[i], 10 - expected[i].y, 20 + expected[i].x, 1e-5);
    }
    assert_int_equal(hz_collider_vertices(world, rod, HZ_WORLD_SPACE, placed, 6), 2);
    assert_vec2_near(placed[1], 6, 23, 1e-5);
    hz_world_destroy(world);
}

TEST(vertices_are_counted_in_full_and_written_only_where_there_is_room) {
    hz_world *world = make_space();
    hz_body body = add_body(world, (hz_body_def){.shape = hz_ngon(12, 2, 1)});
    hz_vec2 vertices[5] = {[4] = {7, 7}};
    assert_int_equal(hz_body_vertices(world, body, HZ_LOCAL_SPACE, NULL, 0), 12);
    assert_int_equal(hz_body_vertices(world, body, HZ_LOCAL_SPACE, vertices, 4), 12);
    assert_vec2_near(vertices[3], 0, 1, 0);
    assert_vec2_near(vertices[4], 7, 7, 0);
    hz_world_destroy(world);
}

TEST(the_vertices_of_a_spinning_body_agree_with_its_pose) {
    hz_world *world = make_earth();
    hz_shape ball = hz_shape_at(hz_circle(1), (hz_vec2){3, -1}, 0);
    hz_body body = add_body(world, (hz_body_def){.shape = ball, .angular_velocity = 7.7f});
    add_collider(world, body, (hz_collider_def){hz_box(1, 1)});
    for (int frame = 0; frame < 100; frame++) {
        play(world, 1);
        hz_vec2 vertex, expected = hz_pose_to_world(hz_body_pose(world, body), (hz_vec2){3, -1});
        hz_body_vertices(world, body, HZ_WORLD_SPACE, &vertex, 1);
        assert_vec2_near(vertex, expected.x, expected.y, 1e-5);
    }
    hz_world_destroy(world);
}

TEST(the_moved_bodies_are_those_whose_pose_changed) {
    enum { COUNT = 50 };
    hz_random random = {1};
    hz_world *world = make_space();
    hz_body bodies[COUNT];
    for (int i = 0; i < COUNT; i++) {
        bodies[i] = add_body(world, (hz_body_def){i % 3, hz_box(1, 1), .position = {9 * i, 0}});
    }
    play(world, 1);
    for (int frame = 0; frame < 100; frame++) {
        hz_pose before[COUNT];
        for (int i = 0; i < COUNT; i++) {
            int change = hz_random_int(&random, 0, 20);
            before[i] = hz_body_pose(world, bodies[i]);
            if (change == 0) {
                assert_ok(hz_body_set_angle(world, bodies[i], before[i].angle + 1));
            } else if (change < 5 && i % 3 != HZ_STATIC) {
                assert_ok(hz_body_set_velocity(world, bodies[i], (hz_vec2){0, change == 1}));
                assert_ok(hz_body_set_angular_velocity(world, bodies[i], change == 2));
            }
        }
        play(world, 1);
        for (int i = 0; i < COUNT; i++) {
            hz_pose now = hz_body_pose(world, bodies[i]);
            assert_int_equal(has_moved(world, bodies[i]),
                             memcmp(&now, &before[i], sizeof now) != 0);
        }
    }
    hz_world_destroy(world);
}

TEST(a_body_that_was_made_or_placed_counts_as_moved_until_the_second_step) {
    hz_world *world = make_space();
    hz_body wall = add_body(world, (hz_body_def){HZ_STATIC, hz_box(1, 1)});
    for (int round = 0; round < 2; round++) {
        assert_true(has_moved(world, wall));
        play(world, 1);
        assert_true(has_moved(world, wall));
        play(world, 1);
        assert_false(has_moved(world, wall));
        assert_ok(hz_body_set_position(world, wall, (hz_vec2){1, round}));
    }
    assert_ok(hz_body_destroy(world, wall));
    assert_int_equal(hz_world_moved_bodies(world).count, 0);
    hz_world_destroy(world);
}

TEST(between_frames_the_centre_goes_straight_and_the_body_turns_about_it) {
    hz_world *world = make_space();
    hz_body body =
        add_body(world, (hz_body_def){.shape = hz_shape_at(hz_box(1, 1), (hz_vec2){2, 0}, 0),
                                      .velocity = {60, -30},
                                      .angular_velocity = 240});
    for (int frame = 0; frame < 5; frame++) {
        play(world, 1);
        for (int quarter = 0; quarter <= 4; quarter++) {
            double time = frame + quarter / 4.0, angle = 4 * time;
            hz_pose pose = hz_body_pose_between(world, body, quarter / 4.0f);
            assert_near(pose.angle, angle, 1e-4);
            assert_vec2_near(pose.position, 2 + time - 2 * cos(angle), -time / 2 - 2 * sin(angle),
                             1e-4);
        }
    }
    hz_world_destroy(world);
}

TEST(the_poses_between_frames_join_up_through_collisions) {
    hz_random random = {2};
    hz_world *world = make_earth();
    add_body(world, (hz_body_def){HZ_STATIC, hz_hollow(hz_box(6, 6))});
    hz_body body = add_body(world, (hz_body_def){.shape = hz_ngon(5, 0.3f, 0.1f)});
    for (int frame = 0; frame < 400; frame++) {
        if (frame % 20 == 0 && frame < 200) {
            assert_ok(hz_body_set_velocity(world, body, random_vec2(&random, 80)));
        }
        hz_pose before = hz_body_pose(world, body);
        play(world, 1);
        hz_pose start = hz_body_pose_between(world, body, 0);
        hz_pose end = hz_body_pose_between(world, body, 1), now = hz_body_pose(world, body);
        assert_vec2_near(start.position, before.position.x, before.position.y, 1e-5);
        assert_near(start.angle, before.angle, 1e-4);
        assert_memory_equal(&end, &now, sizeof now);
    }
    hz_world_destroy(world);
}

TEST(a_jump_is_not_smeared_and_keeps_the_velocity) {
    hz_world *world = make_space();
    hz_body body = add_body(world, (hz_body_def){.shape = hz_box(1, 1), .velocity = {60, 0}});
    play(world, 1);
    assert_ok(hz_body_set_position(world, body, (hz_vec2){0, 50}));
    assert_vec2_near(hz_body_pose_between(world, body, 0.25f).position, 0, 50, 0);
    play(world, 1);
    assert_vec2_near(hz_body_pose_between(world, body, 0.25f).position, 0.25, 50, 1e-6);
    hz_world_destroy(world);
}

TEST(setting_the_angle_turns_a_body_about_its_origin) {
    hz_world *world = make_space();
    hz_shape ball = hz_shape_at(hz_circle(1), (hz_vec2){2, 0}, 0);
    hz_body body = add_body(world, (hz_body_def){.shape = ball, .position = {3, 4}});
    assert_ok(hz_body_set_angle(world, body, -20));
    play(world, 1);
    assert_vec2_near(hz_body_position(world, body), 3, 4, 0);
    assert_near(hz_body_angle(world, body), -20, 0);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vertices_come_in_both_spaces_one_collider_after_another),
        cmocka_unit_test(vertices_are_counted_in_full_and_written_only_where_there_is_room),
        cmocka_unit_test(the_vertices_of_a_spinning_body_agree_with_its_pose),
        cmocka_unit_test(the_moved_bodies_are_those_whose_pose_changed),
        cmocka_unit_test(a_body_that_was_made_or_placed_counts_as_moved_until_the_second_step),
        cmocka_unit_test(between_frames_the_centre_goes_straight_and_the_body_turns_about_it),
        cmocka_unit_test(the_poses_between_frames_join_up_through_collisions),
        cmocka_unit_test(a_jump_is_not_smeared_and_keeps_the_velocity),
        cmocka_unit_test(setting_the_angle_turns_a_body_about_its_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
