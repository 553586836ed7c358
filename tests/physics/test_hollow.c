// Hollow shapes, and the borders that are made of them.
#include "physics_testing.h"

enum { ROOM_KINDS = 7 };

// Each holds a circle of radius 3 about the origin.
static hz_shape room_of(int kind) {
    hz_shape rounded = hz_box(6, 4);
    rounded.radius = 1.5f;
    const hz_shape rooms[ROOM_KINDS] = {
        hz_box(10, 7),
        hz_circle(4),
        hz_ngon(3, 7, 7),
        hz_ngon(7, 5, 4),
        hz_ngon(40, 5, 4),
        rounded,
        hz_capsule((hz_vec2){-2, 0}, (hz_vec2){2, 0}, 3.5f),
    };
    return hz_hollow(rooms[kind]);
}

static hz_shape shape_in_world(hz_world *world, hz_body body) {
    hz_pose pose = hz_body_pose(world, body);
    hz_shape shape = hz_collider_shape(world, hz_body_collider(world, body, 0));
    return hz_shape_at(shape, pose.position, pose.angle);
}

// How far the worst of the other bodies reaches out of the border.
static float worst_reach(hz_world *world, hz_body border) {
    float worst = 0;
    for (hz_body body = {0}; (body = hz_world_next_body(world, body)).id;) {
        hz_manifold manifold;
        if (body.id != border.id && hz_overlap(shape_in_world(world, border),
                                               shape_in_world(world, body), &manifold, NULL)) {
            worst = fmaxf(worst, manifold.depth);
        }
    }
    return worst;
}

static void add_contents(hz_world *world, hz_random *random, float speed) {
    for (int i = 0; i < 16; i++) {
        int row = i / 4;
        hz_body_def def = {.shape = random_shape(random, 0.5f),
                           .position = {i % 4 - 1.5f, row - 1.5f}};
        def.material = &(hz_material){1, 0.4f, i % 2 * 0.6f};
        def.velocity = random_vec2(random, speed);
        add_body(world, def);
    }
}

TEST(every_hollow_shape_keeps_its_bodies_in) {
    hz_random random = {1};
    for (int kind = 0; kind < ROOM_KINDS; kind++) {
        hz_world *world = make_earth();
        hz_body border = add_body(world, (hz_body_def){HZ_STATIC, room_of(kind), .angle = kind});
        add_contents(world, &random, 12);
        for (int frame = 0; frame < 240; frame += 4) {
            play(world, 4);
            assert_near(worst_reach(world, border), 0, 0.1);
        }
        assert_near(worst_reach(world, border), 0, 0.01);
        hz_world_destroy(world);
    }
}

TEST(a_moving_and_turning_border_takes_its_bodies_along) {
    hz_random random = {2};
    for (int kind = 0; kind < ROOM_KINDS; kind++) {
        hz_world *world = make_earth();
        hz_body border = add_body(world, (hz_body_def){HZ_KINEMATIC, room_of(kind),
                                                       .velocity = {5, 2}, .angular_velocity = 1});
        add_contents(world, &random, 3);
        for (int frame = 0; frame < 240; frame += 4) {
            play(world, 4);
            assert_near(worst_reach(world, border), 0, 0.1);
        }
        assert_vec2_near(hz_body_position(world, border), 20, 8, 1e-3);
        hz_world_destroy(world);
    }
}

// Each jump is an overlap of up to 3 cm, which takes a few frames to push out.
TEST(a_static_border_can_be_shifted_and_tilted_frame_by_frame) {
    hz_random random = {3};
    for (int kind = 0; kind < ROOM_KINDS; kind++) {
        hz_world *world = make_earth();
        hz_body border = add_body(world, (hz_body_def){HZ_STATIC, room_of(kind)});
        add_contents(world, &random, 0);
        for (int frame = 0; frame < 180; frame++) {
            assert_ok(hz_body_set_position(world, border, (hz_vec2){0.01f * frame, 0}));
            assert_ok(hz_body_set_angle(world, border, 0.003f * frame));
            play(world, 1);
        }
        assert_near(worst_reach(world, border), 0, 0.25);
        play(world, 90);
        assert_near(worst_reach(world, border), 0, 0.01);
        hz_world_destroy(world);
    }
}

TEST(a_border_that_jumps_drives_its_bodies_back_in) {
    hz_random random = {4};
    for (int kind = 0; kind < ROOM_KINDS; kind++) {
        hz_world *world = make_space();
        hz_body border = add_body(world, (hz_body_def){HZ_STATIC, room_of(kind)});
        add_body(world, (hz_body_def){.shape = random_shape(&random, 0.5f)});
        play(world, 60);
        assert_ok(hz_body_set_position(world, border, (hz_vec2){11, -9}));
        play(world, 400);
        assert_near(worst_reach(world, border), 0, 0.01);
        hz_world_destroy(world);
    }
}

TEST(a_box_rests_in_the_corner_of_a_border) {
    hz_world *world = make_world((hz_world_def){.gravity = {7, -7}});
    add_body(world, (hz_body_def){HZ_STATIC, hz_hollow(hz_box(10, 8)), &(hz_material){0}});
    hz_body box = add_body(world, (hz_body_def){.shape = hz_box(1, 2), .position = {2, -1}});
    play(world, 240);
    assert_vec2_near(hz_body_position(world, box), 4.5, -3, 0.002);
    assert_near(hz_body_angle(world, box), 0, 0.002);
    hz_world_destroy(world);
}

// The two lower corners lie on the circle.
TEST(a_box_rests_across_the_bottom_of_a_bowl) {
    hz_world *world = make_earth();
    add_body(world, (hz_body_def){HZ_STATIC, hz_hollow(hz_circle(5))});
    hz_body box = add_body(world, (hz_body_def){.shape = hz_box(6, 1), .position = {0, -3}});
    play(world, 120);
    assert_vec2_near(hz_body_position(world, box), 0, -4 + 0.5, 0.005);
    hz_world_destroy(world);
}

TEST(a_smooth_ball_in_a_bowl_swings_as_a_pendulum) {
    hz_world *world = make_earth();
    add_body(world, (hz_body_def){HZ_STATIC, hz_hollow(hz_circle(4.5f)), &(hz_material){0}});
    hz_vec2 start = hz_vec2_rotate((hz_vec2){0, -4}, 0.1f);
    hz_body ball = add_body(world, (hz_body_def){.shape = hz_circle(0.5f), .position = start});
    play(world, (int)lround(60 * PI * sqrtf(4 / GRAVITY)));
    assert_vec2_near(hz_body_position(world, ball), -start.x, start.y, 0.01);
    hz_world_destroy(world);
}

TEST(a_ball_bounces_off_a_border_as_off_a_mirror) {
    hz_world *world = make_space();
    hz_material rubber = {.density = 1, .restitution = 1};
    add_body(world, (hz_body_def){HZ_STATIC, hz_hollow(hz_box(9, 7)), &rubber});
    hz_body ball = add_body(
        world, (hz_body_def){.shape = hz_circle(0.5f), .material = &rubber, .velocity = {5, -7}});
    play(world, 60);
    assert_vec2_near(hz_body_velocity(world, ball), -5, 7, 1e-3);
    assert_vec2_near(hz_body_position(world, ball), 3, 1, 0.06);
    hz_world_destroy(world);
}

TEST(a_dynamic_hollow_body_shares_momentum_with_what_is_in_it) {
    hz_world *world = make_space();
    hz_body cage =
        add_body(world, (hz_body_def){.shape = hz_hollow(hz_box(4, 4)), .mass = &(hz_mass){3}});
    hz_body ball = add_body(
        world, (hz_body_def){.shape = hz_circle(0.5f), .mass = &(hz_mass){1}, .velocity = {8, 0}});
    play(world, 120);
    assert_vec2_near(hz_body_velocity(world, cage), 2, 0, 1e-3);
    assert_vec2_near(hz_body_velocity(world, ball), 2, 0, 1e-3);
    hz_world_destroy(world);
}

TEST(a_cage_with_a_ball_in_it_falls_to_the_floor_of_a_larger_border) {
    hz_world *world = make_earth();
    hz_body cage = add_body(world, (hz_body_def){.shape = hz_hollow(hz_box(2, 2))});
    add_body(world, (hz_body_def){HZ_STATIC, hz_hollow(hz_box(20, 10))});
    hz_body ball = add_body(world, (hz_body_def){.shape = hz_circle(0.25f)});
    play(world, 180);
    assert_vec2_near(hz_body_position(world, cage), 0, -4, 0.01);
    assert_vec2_near(hz_body_position(world, ball), 0, -4.75, 0.01);
    hz_world_destroy(world);
}

TEST(a_body_too_large_for_its_border_stays_calm) {
    for (int kind = 0; kind < ROOM_KINDS; kind++) {
        hz_world *world = make_earth();
        add_body(world, (hz_body_def){HZ_STATIC, room_of(kind)});
        hz_body body = add_body(world, (hz_body_def){.shape = hz_box(14, 12)});
        play(world, 120);
        assert_vec2_near(hz_body_position(world, body), 0, 0, 7);
        assert_near(speed_of(world, body), 0, 5);
        hz_world_destroy(world);
    }
}

TEST(a_body_that_passes_through_its_border_leaves) {
    hz_world *world = make_earth();
    add_body(world, (hz_body_def){HZ_STATIC, room_of(0), .groups = &(hz_groups){.member_of = 2}});
    hz_body ball =
        add_body(world, (hz_body_def){.shape = hz_circle(1), .groups = &(hz_groups){1, 2}});
    play(world, 120);
    assert_near(speed_of(world, ball), 2 * GRAVITY, 1e-2);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hollow_shape_keeps_its_bodies_in),
        cmocka_unit_test(a_moving_and_turning_border_takes_its_bodies_along),
        cmocka_unit_test(a_static_border_can_be_shifted_and_tilted_frame_by_frame),
        cmocka_unit_test(a_border_that_jumps_drives_its_bodies_back_in),
        cmocka_unit_test(a_box_rests_in_the_corner_of_a_border),
        cmocka_unit_test(a_box_rests_across_the_bottom_of_a_bowl),
        cmocka_unit_test(a_smooth_ball_in_a_bowl_swings_as_a_pendulum),
        cmocka_unit_test(a_ball_bounces_off_a_border_as_off_a_mirror),
        cmocka_unit_test(a_dynamic_hollow_body_shares_momentum_with_what_is_in_it),
        cmocka_unit_test(a_cage_with_a_ball_in_it_falls_to_the_floor_of_a_larger_border),
        cmocka_unit_test(a_body_too_large_for_its_border_stays_calm),
        cmocka_unit_test(a_body_that_passes_through_its_border_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
