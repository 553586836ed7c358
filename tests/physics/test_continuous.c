// Nothing passes through a wall, however fast either moves.
#include "physics_testing.h"

static const hz_material RUBBER = {.density = 1, .restitution = 1};

// Fires a shape at a long wall from a seeded distance and angle. Returns whether it got through.
static bool gets_through(hz_random *random, hz_body_def wall, hz_body_def shot, float speed) {
    hz_world *world = make_space();
    wall.angle = hz_random_float(random, -PI, PI);
    wall.velocity = hz_vec2_rotate(wall.velocity, wall.angle);
    hz_body barrier = add_body(world, wall);
    hz_vec2 start = {hz_random_float(random, -12, -1), hz_random_float(random, -2, 2)};
    shot.position = hz_vec2_rotate(start, wall.angle);
    shot.velocity =
        hz_vec2_scale(hz_vec2_from_angle(wall.angle + hz_random_float(random, -1.2f, 1.2f)), speed);
    hz_body body = add_body(world, shot);
    bool is_through = false;
    for (int frame = 0; frame < 12; frame++) {
        play(world, 1);
        hz_vec2 apart =
            hz_vec2_sub(hz_body_position(world, body), hz_body_position(world, barrier));
        is_through |= hz_vec2_rotate(apart, -hz_body_angle(world, barrier)).x > 0;
    }
    hz_world_destroy(world);
    return is_through;
}

static int count_through(hz_body_def wall, hz_body_def shot, float speed, int tries) {
    hz_random random = {7};
    int count = 0;
    for (int i = 0; i < tries; i++) {
        shot.material = i % 2 ? &RUBBER : NULL;
        count += gets_through(&random, wall, shot, speed);
    }
    return count;
}

#define PELLET ((hz_body_def){.shape = hz_circle(0.05f)})
#define WALL hz_box(0.02f, 400)

TEST(a_pellet_never_passes_a_static_or_kinematic_wall) {
    assert_int_equal(count_through((hz_body_def){HZ_STATIC, WALL}, PELLET, 300, 1000), 0);
    assert_int_equal(count_through((hz_body_def){HZ_KINEMATIC, WALL}, PELLET, 300, 1000), 0);
}

TEST(nor_one_that_moves_or_turns) {
    const hz_body_def walls[] = {
        {HZ_KINEMATIC, WALL, .velocity = {-5, 3}},
        {HZ_KINEMATIC, WALL, .velocity = {40, 0}},
        {HZ_KINEMATIC, WALL, .velocity = {-200, 0}},
        {HZ_KINEMATIC, WALL, .angular_velocity = 2},
    };
    for (int i = 0; i < COUNT_OF(walls); i++) {
        assert_int_equal(count_through(walls[i], PELLET, 300, 200), 0);
    }
}

TEST(a_fast_wall_does_not_pass_a_pellet_at_rest) {
    hz_body_def wall = {HZ_KINEMATIC, WALL, .velocity = {-300, 0}};
    assert_int_equal(count_through(wall, PELLET, 0, 200), 0);
}

TEST(no_shape_passes_any_kind_of_wall) {
    static hz_vec2 points[401];
    static uint8_t tiles[400];
    for (int i = 0; i <= 400; i++) {
        points[i] = (hz_vec2){0, i - 200};
    }
    memset(tiles, 1, sizeof tiles);
    const hz_vec2 arrow[] = {{0.2f, 0}, {-0.1f, 0.1f}, {-0.03f, 0}, {-0.1f, -0.1f}};
    const hz_shape walls[] = {
        hz_segment(points[0], points[400]),
        hz_chain(points, 401),
        hz_shape_at(hz_tiles(tiles, 1, 400, (hz_vec2){0.02f, 1}), (hz_vec2){-0.01f, -200}, 0),
        hz_hollow(hz_box_from_rect((hz_rect){{-400, -200}, {0, 200}})),
    };
    const hz_body_def shots[] = {
        {.shape = hz_circle(0.005f)},
        {.shape = hz_box(0.1f, 0.1f), .angular_velocity = 30},
        {.shape = hz_box(1, 0.04f), .angular_velocity = -10},
        {.shape = hz_capsule((hz_vec2){-0.1f, 0}, (hz_vec2){0.1f, 0}, 0.03f)},
        {.shape = hz_polygon(arrow, 4)},
    };
    for (int i = 0; i < COUNT_OF(walls) * COUNT_OF(shots); i++) {
        hz_body_def wall = {HZ_STATIC, walls[i % COUNT_OF(walls)]};
        int count = count_through(wall, shots[i / COUNT_OF(walls)], 300, 30);
        if (count > 0) {
            fail_msg("%d of case %d got through", count, i);
        }
    }
}

TEST(a_dynamic_plate_stops_a_pellet_if_either_is_continuous) {
    hz_body_def plate = {.shape = hz_box(0.02f, 70), .material = &(hz_material){1e5f}},
                pellet = PELLET;
    assert_true(count_through(plate, pellet, 300, 200) > 0);
    pellet.continuous = true;
    assert_int_equal(count_through(plate, pellet, 300, 200), 0);
    plate.continuous = true;
    assert_int_equal(count_through(plate, PELLET, 300, 200), 0);
}

TEST(two_continuous_pellets_meet_head_on_and_keep_their_momentum) {
    hz_world *world = make_space();
    hz_body_def def = {.shape = hz_circle(0.05f),
                       .material = &RUBBER,
                       .position = {-7.3f, 0},
                       .velocity = {300, 0},
                       .continuous = true};
    hz_body left = add_body(world, def);
    def.position.x = 4;
    def.velocity.x = -100;
    hz_body right = add_body(world, def);
    play(world, 5);
    assert_vec2_near(hz_body_velocity(world, left), -100, 0, 0.01);
    assert_vec2_near(hz_body_velocity(world, right), 300, 0, 0.01);
    hz_world_destroy(world);
}

TEST(a_stopped_pellet_is_logged_with_its_full_speed) {
    hz_world *world = make_space();
    add_body(world, (hz_body_def){HZ_STATIC, WALL, .groups = LOGS_ALL});
    add_body(world,
             (hz_body_def){.shape = hz_circle(0.05f), .position = {-8, 0}, .velocity = {300, 0}});
    int begins = 0;
    for (int frame = 0; frame < 6; frame++) {
        play(world, 1);
        hz_contacts contacts = hz_world_contacts(world);
        if (count_phase(contacts, HZ_CONTACT_BEGIN) > 0) {
            assert_near(contacts.items[0].points[0].approach_speed, 300, 0.01);
            begins++;
        }
    }
    assert_int_equal(begins, 1);
    hz_world_destroy(world);
}

TEST(a_flipper_strikes_a_ball_at_up_to_a_quarter_turn_a_frame) {
    hz_random random = {11};
    for (int i = 0; i < 100; i++) {
        float rate = hz_random_float(&random, 5, 94), angle = hz_random_float(&random, 0.2f, 3);
        float radius = hz_random_float(&random, 0.5f, 1.8f);
        hz_world *world = make_space();
        add_body(world,
                 (hz_body_def){HZ_KINEMATIC, hz_box_from_rect((hz_rect){{0, -0.01f}, {2, 0.01f}}),
                               .angular_velocity = rate});
        hz_vec2 start = hz_vec2_scale(hz_vec2_from_angle(angle), radius);
        hz_body ball = add_body(world, (hz_body_def){.shape = hz_circle(0.05f), .position = start});
        play(world, (int)(angle / rate * 60) + 2);
        float turning = hz_vec2_cross(hz_body_position(world, ball), hz_body_velocity(world, ball));
        if (turning < 0.5f * rate * radius * radius) {
            fail_msg("at %g rad/s the ball at %g got only %g", rate, radius, turning);
        }
        hz_world_destroy(world);
    }
}

TEST(pellets_stay_in_a_thin_room_and_gain_no_speed) {
    const hz_vec2 room[] = {{-3, -2}, {0, -0.5f}, {3, -2}, {4, 2}, {-6, 2.5f}};
    hz_random random = {13};
    hz_world *world = make_space();
    add_body(world, (hz_body_def){HZ_STATIC, hz_loop(room, 5), &(hz_material){0}});
    hz_body pellets[20];
    for (int i = 0; i < COUNT_OF(pellets); i++) {
        hz_vec2 velocity = hz_vec2_scale(hz_vec2_from_angle(hz_random_float(&random, 0, 7)), 200);
        pellets[i] = add_body(world, (hz_body_def){.shape = hz_circle(0.05f),
                                                   &RUBBER,
                                                   &(hz_groups){2, 2},
                                                   .position = {0, 1},
                                                   .velocity = velocity});
    }
    play(world, 300);
    for (int i = 0; i < COUNT_OF(pellets); i++) {
        assert_vec2_near(hz_body_position(world, pellets[i]), -1, 0, 5);
        assert_true(speed_of(world, pellets[i]) < 202);
    }
    hz_world_destroy(world);
}

TEST(pellets_stay_in_a_room_that_turns) {
    hz_random random = {41};
    for (int round = 0; round < 40; round++) {
        hz_world *world = make_space();
        hz_body room =
            add_body(world, (hz_body_def){HZ_KINEMATIC, .angular_velocity = round % 2 ? 0.3f : 3});
        for (int side = 0; side < 4; side++) {
            hz_shape wall = hz_shape_at(hz_box(0.02f, 10), (hz_vec2){5, 0}, 0);
            add_collider(world, room,
                         (hz_collider_def){hz_shape_at(wall, (hz_vec2){0, 0}, side * PI / 2)});
        }
        hz_vec2 velocity = hz_vec2_scale(hz_vec2_from_angle(hz_random_float(&random, 0, 7)), 300);
        hz_body pellet = add_body(
            world, (hz_body_def){.shape = hz_circle(0.05f), &RUBBER, .velocity = velocity});
        play(world, 200);
        assert_vec2_near(
            hz_pose_to_local(hz_body_pose(world, room), hz_body_position(world, pellet)), 0, 0, 5);
        hz_world_destroy(world);
    }
}

TEST(a_lift_carries_a_body_faster_than_its_speed_limit) {
    hz_world *world = make_earth();
    add_body(world,
             (hz_body_def){HZ_KINEMATIC, hz_box(4, 1), .position = {0, -0.5f}, .velocity = {0, 8}});
    hz_body box = add_body(
        world, (hz_body_def){.shape = hz_box(1, 1), .position = {0, 0.5f}, .speed_limit = 5});
    play(world, 60);
    assert_vec2_near(hz_body_position(world, box), 0, 8.5, 0.1);
    assert_near(speed_of(world, box), 5, 1e-4);
    hz_world_destroy(world);
}

TEST(a_shape_that_is_stopped_at_a_thin_wall_leaves_it_again) {
    const hz_vec2 line[] = {{0, -900}, {0, 0}, {0, 900}};
    hz_random random = {47};
    for (int round = 0; round < 400; round++) {
        hz_world *world = make_space();
        add_body(world,
                 (hz_body_def){HZ_STATIC, round % 2 ? hz_box(0.02f, 1800) : hz_chain(line, 3)});
        hz_body body =
            add_body(world, (hz_body_def){.shape = round % 4 < 2 ? hz_box(0.5f, 0.15f)
                                                                 : random_shape(&random, 0.3f),
                                          .material = &(hz_material){1, 0.6f, round % 3 / 4.0f},
                                          .position = {-3, 0},
                                          .angle = round,
                                          .velocity = {hz_random_float(&random, 30, 300), 0},
                                          .angular_velocity = round % 5 * 8});
        play(world, 60);
        hz_vec2 from = hz_body_position(world, body), velocity = hz_body_velocity(world, body);
        play(world, 30);
        assert_true(from.x < 0);
        assert_vec2_near(hz_body_position(world, body), from.x + velocity.x / 2,
                         from.y + velocity.y / 2, 0.3 + 0.1 * hz_vec2_length(velocity));
        hz_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pellet_never_passes_a_static_or_kinematic_wall),
        cmocka_unit_test(nor_one_that_moves_or_turns),
        cmocka_unit_test(a_fast_wall_does_not_pass_a_pellet_at_rest),
        cmocka_unit_test(no_shape_passes_any_kind_of_wall),
        cmocka_unit_test(a_dynamic_plate_stops_a_pellet_if_either_is_continuous),
        cmocka_unit_test(two_continuous_pellets_meet_head_on_and_keep_their_momentum),
        cmocka_unit_test(a_stopped_pellet_is_logged_with_its_full_speed),
        cmocka_unit_test(a_flipper_strikes_a_ball_at_up_to_a_quarter_turn_a_frame),
        cmocka_unit_test(pellets_stay_in_a_thin_room_and_gain_no_speed),
        cmocka_unit_test(pellets_stay_in_a_room_that_turns),
        cmocka_unit_test(a_lift_carries_a_body_faster_than_its_speed_limit),
        cmocka_unit_test(a_shape_that_is_stopped_at_a_thin_wall_leaves_it_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
