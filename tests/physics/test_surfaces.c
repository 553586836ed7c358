// Bouncing, heavy loads, one-way sides, conveyors and resistance to rolling.
#include "physics_testing.h"

TEST(a_perfect_bouncer_still_reaches_its_height_after_a_minute) {
    const float sizes[] = {0.5f, 0.05f, 0.01f};
    for (int i = 0; i < 6; i++) {
        float half = sizes[i % 3];
        hz_world *world = make_earth();
        add_ground(world, NULL);
        hz_body body = add_body(
            world, (hz_body_def){.shape = i < 3 ? hz_circle(half) : hz_box(2 * half, 2 * half),
                                 .material = &(hz_material){1, 0.6f, 1},
                                 .position = {0, 10 + half}});
        play(world, 3600);
        double highest = 0;
        for (int frame = 0; frame < 180; frame++) {
            play(world, 1);
            highest = fmax(highest, hz_body_position(world, body).y - half);
        }
        print_message("it rises to %.3f\n", highest);
        assert_near(highest, 10, 0.2);
        hz_world_destroy(world);
    }
}

TEST(a_dense_gas_keeps_its_energy) {
    hz_random random = {31};
    hz_world *world = make_world((hz_world_def){.bounce_threshold = HZ_ZERO});
    const hz_material perfect = {1, 0, 1};
    add_body(world, (hz_body_def){HZ_STATIC, hz_hollow(hz_box(40, 40)), &perfect});
    hz_body balls[400];
    for (int i = 0; i < COUNT_OF(balls); i++) {
        int row = i / 20;
        hz_vec2 velocity = hz_vec2_scale(hz_vec2_from_angle(hz_random_float(&random, 0, 7)), 5);
        balls[i] = add_body(world, (hz_body_def){.shape = hz_circle(0.25f),
                                                 &perfect,
                                                 .position = {2 * (i % 20) - 19, 2 * row - 19},
                                                 .velocity = velocity});
    }
    play(world, 600);
    double energy = 0;
    for (int i = 0; i < COUNT_OF(balls); i++) {
        energy += pow(speed_of(world, balls[i]) / 5, 2) / 400;
    }
    assert_near(energy, 1, 0.01);
    hz_world_destroy(world);
}

TEST(a_box_bears_one_a_hundred_times_heavier) {
    hz_world *world = make_world((hz_world_def){.gravity = {0, -GRAVITY}, .no_sleep = true});
    add_ground(world, NULL);
    add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {0, 0.5f}});
    hz_body heavy = add_body(world, (hz_body_def){.shape = hz_box(1, 1),
                                                  .material = &(hz_material){100, 0.6f},
                                                  .position = {0, 1.5f}});
    double deepest = 0;
    for (int frame = 0; frame < 600; frame++) {
        play(world, 1);
        deepest = fmax(deepest, 1.5 - hz_body_position(world, heavy).y);
    }
    print_message("it sinks by %.1f mm\n", 1000 * deepest);
    assert_near(deepest, 0, 0.044);
    hz_world_destroy(world);
}

static hz_body add_ledge(hz_world *world, hz_body_type type, hz_shape shape) {
    return add_body(world, (hz_body_def){type, shape, .one_way = {0, 3}});
}

#define LEDGE hz_box_from_rect((hz_rect){{-4, -0.4f}, {4, 0}})

TEST(a_body_jumps_up_through_a_one_way_platform_lands_and_rides_it) {
    const uint8_t tiles[] = {1, 1, 1, 1};
    const hz_shape ledges[] = {
        LEDGE, hz_segment((hz_vec2){-4, 0}, (hz_vec2){4, 0}),
        hz_shape_at(hz_tiles(tiles, 4, 1, (hz_vec2){2, -0.4f}), (hz_vec2){-4, 0}, 0)};
    for (int i = 0; i < 6; i++) {
        hz_world *world = make_earth();
        hz_body ledge = add_ledge(world, HZ_KINEMATIC, ledges[i / 2]);
        assert_vec2_near(hz_collider_one_way(world, hz_body_collider(world, ledge, 0)), 0, 1, 0);
        hz_body body =
            add_body(world, (hz_body_def){.shape = i % 2 ? hz_circle(0.5f) : hz_box(1, 1),
                                          .position = {0, -2},
                                          .velocity = {0, 9},
                                          .locks = HZ_LOCK_ROTATION});
        play(world, 54);
        assert_near(hz_body_position(world, body).y, -2 + 81 / 20.0, 0.03);
        play(world, 100);
        assert_ok(hz_body_set_velocity(world, ledge, (hz_vec2){0.5f, 0.5f}));
        play(world, 120);
        assert_vec2_near(hz_body_position(world, body), 1, 1.5, 0.02);
        hz_world_destroy(world);
    }
}

TEST(a_one_way_platform_lets_through_all_but_what_comes_from_above) {
    const struct {
        hz_vec2 position, velocity;
        bool lands;
    } cases[] = {
        {{0, -2}, {0, 6.8f}, false}, // its feet stay 0.19 short
        {{-6, 0}, {8, 1}, false},    {{0, 0.3f}, {0, 0}, false}, {{0, 0.5f}, {0, 0}, true},
        {{0, 9}, {0, -300}, true},   {{0, -9}, {0, 300}, false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        hz_world *world = make_earth();
        add_ledge(world, HZ_STATIC, LEDGE);
        hz_body body = add_body(world, (hz_body_def){.shape = hz_box(1, 1),
                                                     .position = cases[i].position,
                                                     .velocity = cases[i].velocity});
        play(world, 120);
        hz_vec2 free = {cases[i].velocity.x, cases[i].velocity.y - 2 * GRAVITY};
        assert_vec2_near(hz_body_velocity(world, body), cases[i].lands ? 0 : free.x,
                         cases[i].lands ? 0 : free.y, 0.01);
        hz_world_destroy(world);
    }
}

TEST(a_body_slides_from_a_one_way_platform_onto_solid_ground) {
    const hz_material ice = {1};
    hz_world *world = make_earth();
    add_ledge(world, HZ_STATIC, LEDGE);
    add_body(world, (hz_body_def){HZ_STATIC, hz_box_from_rect((hz_rect){{4, -3}, {20, 0}})});
    hz_body box = add_body(world, (hz_body_def){.shape = hz_box(1, 1),
                                                &ice,
                                                .position = {0, 0.5f},
                                                .velocity = {3, 0},
                                                .locks = HZ_LOCK_ROTATION});
    play(world, 180);
    assert_vec2_near(hz_body_position(world, box), 9, 0.5, 0.01);
    hz_world_destroy(world);
}

TEST(a_conveyor_drags_a_box_up_to_its_speed_by_friction) {
    for (int on_box = 0; on_box < 2; on_box++) {
        hz_world *world = make_earth();
        add_ground(world, &(hz_material){.friction = 0.25f, .surface_speed = on_box ? 0 : -2});
        hz_body box =
            add_body(world, (hz_body_def){.shape = hz_box(2, 0.5f),
                                          .material = &(hz_material){1, 0.25f, 0, on_box ? -2 : 0},
                                          .position = {0, 0.25f}});

        // Turning from +y towards +x, the ground's top runs to +x, and the box's own track drives
        // it there.
        play(world, 24);
        assert_near(hz_body_velocity(world, box).x, 0.25 * GRAVITY * 0.4, 0.02);
        play(world, 120);
        assert_vec2_near(hz_body_velocity(world, box), 2, 0, 1e-3);
        hz_world_destroy(world);
    }
}

// A disc has a = 2/3 g (sin - resistance cos) if that is above zero.
TEST(rolling_resistance_holds_a_disc_up_to_its_gradient) {
    const float slopes[] = {0.05f, 0.19f, 0.22f, 0.4f};
    for (int i = 0; i < 8; i++) {
        double angle = atan((double)slopes[i % 4]);
        hz_world *world =
            make_world((hz_world_def){.gravity = {GRAVITY * sin(angle), -GRAVITY * cos(angle)}});
        float radius = i < 4 ? 0.5f : 2;
        add_ground(world, &(hz_material){.friction = 1, .rolling_resistance = i < 4 ? 0.2f : 0});
        hz_body disc = add_body(
            world, (hz_body_def){
                       .shape = hz_circle(radius),
                       .material = &(hz_material){1, 1, .rolling_resistance = i < 4 ? 0.1f : 0.2f},
                       .position = {0, radius}});
        play(world, 120);
        double expected = 2 * fmax(2.0 / 3 * GRAVITY * (sin(angle) - 0.2 * cos(angle)), 0);
        assert_near(hz_body_velocity(world, disc).x, expected, 0.01);
        hz_world_destroy(world);
    }
}

TEST(a_paddle_sunk_in_a_floor_along_its_rail_is_not_shot_out) {
    hz_world *world = make_space();
    add_body(world, (hz_body_def){HZ_STATIC, hz_box(200, 2), .position = {0, -1}, .angle = 0.001f});
    hz_body paddle = add_body(
        world, (hz_body_def){.shape = hz_circle(0.5f), .position = {0, 0.4f}, .locks = HZ_LOCK_Y});
    play(world, 60);
    assert_near(speed_of(world, paddle), 0, 0.01);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_perfect_bouncer_still_reaches_its_height_after_a_minute),
        cmocka_unit_test(a_dense_gas_keeps_its_energy),
        cmocka_unit_test(a_box_bears_one_a_hundred_times_heavier),
        cmocka_unit_test(a_body_jumps_up_through_a_one_way_platform_lands_and_rides_it),
        cmocka_unit_test(a_one_way_platform_lets_through_all_but_what_comes_from_above),
        cmocka_unit_test(a_body_slides_from_a_one_way_platform_onto_solid_ground),
        cmocka_unit_test(a_conveyor_drags_a_box_up_to_its_speed_by_friction),
        cmocka_unit_test(rolling_resistance_holds_a_disc_up_to_its_gradient),
        cmocka_unit_test(a_paddle_sunk_in_a_floor_along_its_rail_is_not_shot_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
