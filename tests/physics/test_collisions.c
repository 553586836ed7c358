// What contacts do to bodies: the laws of conservation, and Coulomb's friction.
#include "physics_testing.h"

typedef struct totals {
    double x, y;    // momentum
    double angular; // about the origin
    double energy;
} totals;

static totals totals_of(hz_world *world) {
    totals sum = {0};
    for (hz_body body = {0}; (body = hz_world_next_body(world, body)).id;) {
        hz_mass mass = hz_body_mass(world, body);
        hz_vec2 center = hz_pose_to_world(hz_body_pose(world, body), mass.center);
        hz_vec2 velocity = hz_body_velocity(world, body);
        double spin = hz_body_angular_velocity(world, body);
        sum.x += mass.mass * velocity.x;
        sum.y += mass.mass * velocity.y;
        sum.angular += mass.mass * hz_vec2_cross(center, velocity) + mass.moment * spin;
        sum.energy += (mass.mass * hz_vec2_dot(velocity, velocity) + mass.moment * spin * spin) / 2;
    }
    return sum;
}

static hz_body add_mover(hz_world *world, hz_shape shape, hz_material material, hz_vec2 position,
                         hz_vec2 velocity) {
    return add_body(world, (hz_body_def){.shape = shape,
                                         .material = &material,
                                         .position = position,
                                         .velocity = velocity});
}

TEST(a_head_on_collision_follows_newtons_rule) {
    const hz_shape shapes[] = {hz_circle(0.5f), hz_box(1, 1)};
    const float ratios[] = {1, 3, 0.1f}, restitutions[] = {0, 0.5f, 1};
    for (int i = 0; i < 18; i++) {
        float ratio = ratios[i % 3], e = restitutions[i / 3 % 3];
        hz_world *world = make_space();
        hz_body a = add_mover(world, shapes[i / 9], (hz_material){1, 0, e}, (hz_vec2){-1.03f, 0},
                              (hz_vec2){5, 0});
        hz_body b = add_mover(world, shapes[i / 9], (hz_material){ratio, 0, 0}, (hz_vec2){1, 0},
                              (hz_vec2){-2, 0});
        play(world, 30);
        double common = (5 - 2 * ratio) / (1 + ratio), parting = 7 * e;
        assert_vec2_near(hz_body_velocity(world, a), common - parting * ratio / (1 + ratio), 0,
                         0.03);
        assert_vec2_near(hz_body_velocity(world, b), common + parting / (1 + ratio), 0, 0.03);
        hz_world_destroy(world);
    }
}

TEST(equal_smooth_balls_part_along_and_across_the_line_of_centres) {
    for (int i = 1; i < 9; i++) {
        double sine = i / 10.0, cosine = sqrt(1 - sine * sine);
        hz_material ivory = {.density = 1, .restitution = 1};
        hz_world *world = make_space();
        hz_body cue = add_mover(world, hz_circle(0.5f), ivory, (hz_vec2){-2, 0}, (hz_vec2){4, 0});
        hz_body hit = add_mover(world, hz_circle(0.5f), ivory, (hz_vec2){0, sine}, (hz_vec2){0, 0});
        play(world, 40);
        assert_vec2_near(hz_body_velocity(world, hit), 4 * cosine * cosine, 4 * cosine * sine,
                         0.08);
        assert_vec2_near(hz_body_velocity(world, cue), 4 * sine * sine, -4 * cosine * sine, 0.08);
        assert_near(totals_of(world).energy, PI / 4 * 16 / 2, 1e-3);
        hz_world_destroy(world);
    }
}

// j = (1 + e) v / (1 / m_ball + 1 / m_bar + arm^2 / moment)
TEST(a_ball_that_strikes_a_bar_off_centre_spins_it) {
    hz_world *world = make_space();
    hz_material smooth = {.density = 1, .restitution = 0.5f};
    hz_body bar = add_mover(world, hz_box(4, 0.5f), smooth, (hz_vec2){0, 0}, (hz_vec2){0, 0});
    hz_body ball = add_mover(world, hz_circle(0.5f), smooth, (hz_vec2){1.5f, -1}, (hz_vec2){0, 4});
    play(world, 8);
    double moment = 2 * 16.25 / 12, impulse = 1.5 * 4 / (4 / PI + 0.5 + 1.5 * 1.5 / moment);
    assert_vec2_near(hz_body_velocity(world, ball), 0, 4 - impulse * 4 / PI, 0.01);
    assert_vec2_near(hz_body_velocity(world, bar), 0, impulse / 2, 0.01);
    assert_near(hz_body_angular_velocity(world, bar), 1.5 * impulse / moment, 0.01);
    hz_world_destroy(world);
}

// Two shapes of any kind, each turned and spinning, that meet near the origin.
static hz_world *make_encounter(hz_random *random, float friction, float restitution) {
    hz_world *world = make_space();
    for (int side = -1; side <= 1; side += 2) {
        hz_material material = {hz_random_float(random, 0.5f, 4), friction, restitution};
        hz_body_def def = {.shape = random_shape(random, 1), .material = &material};
        def.position = (hz_vec2){1.2f * side, hz_random_float(random, -0.15f, 0.15f)};
        def.velocity.x = -side * hz_random_float(random, 3, 4);
        def.angle = hz_random_float(random, 0, 7);
        def.angular_velocity = hz_random_float(random, -2, 2);
        add_body(world, def);
    }
    return world;
}

TEST(any_collision_keeps_momentum_and_makes_no_energy) {
    hz_random random = {1};
    for (int round = 0; round < 300; round++) {
        hz_world *world = make_encounter(&random, round % 3 * 0.4f, round % 4 * 0.25f);
        totals before = totals_of(world);
        play(world, 50);
        totals after = totals_of(world);
        double scale = sqrt(before.energy);
        assert_near(after.x, before.x, 1e-4 * scale);
        assert_near(after.y, before.y, 1e-4 * scale);
        assert_near(after.angular, before.angular, 0.05 * scale);
        assert_true(after.energy < 0.99 * before.energy);
        hz_world_destroy(world);
    }
}

TEST(a_smooth_elastic_collision_keeps_energy) {
    enum { ROUNDS = 300 };
    hz_random random = {2};
    double mean = 0;
    for (int round = 0; round < ROUNDS; round++) {
        hz_world *world = make_encounter(&random, 0, 1);
        double before = totals_of(world).energy;
        play(world, 50);
        double kept = totals_of(world).energy / before;
        assert_near(kept, 1, 0.1);
        mean += kept / ROUNDS;
        hz_world_destroy(world);
    }
    assert_near(mean, 1, 0.005);
}

TEST(a_scrum_keeps_momentum) {
    hz_random random = {3};
    hz_world *world = make_space();
    for (int i = 0; i < 100; i++) {
        int row = i / 10;
        hz_vec2 place = {i % 10 - 4.5f, row - 4.5f};
        hz_shape shape = random_shape(&random, 0.5f);
        add_mover(world, shape, (hz_material){1 + i % 3, 0.5f, 0.3f}, place,
                  hz_vec2_sub((hz_vec2){2, 1}, place));
    }
    totals before = totals_of(world);
    play(world, 120);
    totals after = totals_of(world);
    assert_near(after.x, before.x, 1e-4 * before.x);
    assert_near(after.y, before.y, 1e-4 * before.x);
    assert_true(after.energy < 0.7 * before.energy);
    hz_world_destroy(world);
}

// How fast a shape goes down a slope after two seconds. It starts at rest, `height` above it.
static double speed_on_slope(double angle, hz_shape shape, float height, float of_slope,
                             float of_shape) {
    hz_world *world = make_earth();
    add_body(world, (hz_body_def){HZ_STATIC, hz_shape_at(hz_box(100, 2), (hz_vec2){0, -1}, 0),
                                  &(hz_material){.friction = of_slope}, .angle = angle});
    hz_body body =
        add_body(world, (hz_body_def){.shape = shape,
                                      .material = &(hz_material){1, of_shape},
                                      .position = hz_vec2_rotate((hz_vec2){0, height}, angle),
                                      .angle = angle});
    play(world, 120);
    double speed = speed_of(world, body);
    hz_world_destroy(world);
    return speed;
}

TEST(a_box_starts_to_slide_where_the_gradient_passes_the_friction) {
    const float pairs[][2] = {{0.1f, 0.1f}, {0.6f, 0.6f}, {0.2f, 0.8f}, {1.5f, 1}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        double friction = sqrt((double)pairs[i][0] * pairs[i][1]);
        for (int side = -1; side <= 1; side += 2) {
            double gentle = atan(friction) - 0.005, steep = atan(friction) + 0.005;
            double expected = 2 * GRAVITY * (sin(steep) - friction * cos(steep));
            hz_shape box = hz_box(2, 0.5f);
            assert_near(speed_on_slope(side * gentle, box, 0.25f, pairs[i][0], pairs[i][1]), 0,
                        1e-3);
            assert_near(speed_on_slope(side * steep, box, 0.25f, pairs[i][0], pairs[i][1]),
                        expected, 0.02);
        }
    }
}

TEST(a_disc_rolls_down_at_two_thirds_of_a_smooth_ones_speed) {
    double sliding = 2 * GRAVITY * sin(0.3);
    assert_near(speed_on_slope(0.3, hz_circle(0.5f), 0.5f, 1, 0), sliding, 0.01);
    assert_near(speed_on_slope(0.3, hz_circle(0.5f), 0.5f, 1, 1), sliding * 2 / 3, 0.01);
}

TEST(a_sliding_box_stops_where_friction_has_taken_its_energy) {
    hz_world *world = make_earth();
    hz_material material = {.density = 5, .friction = 0.3f};
    add_ground(world, &material);
    hz_body box = add_mover(world, hz_box(1, 1), material, (hz_vec2){0, 0.5f}, (hz_vec2){6, 0});
    play(world, 180);
    assert_vec2_near(hz_body_position(world, box), 36 / (2 * 0.3 * GRAVITY), 0.5, 0.02);
    hz_world_destroy(world);
}

TEST(a_skidding_disc_ends_up_rolling_at_two_thirds_of_its_speed) {
    hz_world *world = make_earth();
    add_ground(world, NULL);
    hz_body disc = add_mover(world, hz_circle(0.5f), (hz_material){1, 0.6f}, (hz_vec2){0, 0.5f},
                             (hz_vec2){6, 0});
    play(world, 60);
    assert_vec2_near(hz_body_velocity(world, disc), 4, 0, 0.01);
    assert_near(hz_body_angular_velocity(world, disc), -8, 0.02);
    hz_world_destroy(world);
}

TEST(a_new_material_acts_on_a_contact_that_exists) {
    hz_world *world = make_world((hz_world_def){.gravity = {2, -GRAVITY}});
    hz_body ground = add_ground(world, NULL);
    hz_body box = add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {0, 0.5f}});
    play(world, 120);
    assert_near(speed_of(world, box), 0, 1e-3);
    assert_ok(
        hz_collider_set_material(world, hz_body_collider(world, ground, 0), (hz_material){0}));
    play(world, 60);
    assert_near(speed_of(world, box), 2, 0.01);
    hz_world_destroy(world);
}

TEST(a_kinematic_body_carries_and_pushes_and_is_not_slowed) {
    hz_world *world = make_earth();
    hz_body lift = add_body(world, (hz_body_def){HZ_KINEMATIC, hz_box(8, 1), .velocity = {1, 2}});
    hz_body load =
        add_mover(world, hz_box(1, 1), (hz_material){1000, 0.6f}, (hz_vec2){0, 1}, (hz_vec2){0, 0});
    play(world, 120);
    assert_vec2_near(hz_body_position(world, lift), 2, 4, 1e-4);
    assert_vec2_near(hz_body_velocity(world, load), 1, 2, 1e-3);
    assert_near(hz_body_position(world, load).y, 5, 0.005);
    hz_world_destroy(world);
}

TEST(along_a_locked_axis_a_body_is_as_a_wall) {
    hz_world *world = make_space();
    hz_material ivory = {.density = 1, .restitution = 1};
    hz_body bead = add_body(
        world, (hz_body_def){.shape = hz_circle(0.5f), .material = &ivory, .locks = HZ_LOCK_X});
    hz_body ball = add_mover(world, hz_circle(0.5f), ivory, (hz_vec2){-2, 0}, (hz_vec2){4, 0});
    play(world, 30);
    assert_vec2_near(hz_body_velocity(world, ball), -4, 0, 1e-3);
    assert_vec2_near(hz_body_position(world, bead), 0, 0, 0);
    hz_world_destroy(world);
}

// With the bead free along y alone, the impulse is 2 m v cos / (1 + sin^2).
TEST(a_glancing_blow_sends_a_locked_body_along_its_free_axis) {
    hz_world *world = make_space();
    hz_material ivory = {.density = 1, .restitution = 1};
    hz_body bead = add_body(world, (hz_body_def){.shape = hz_circle(0.5f),
                                                 .material = &ivory,
                                                 .position = {0, 0.6f},
                                                 .locks = HZ_LOCK_X});
    add_mover(world, hz_circle(0.5f), ivory, (hz_vec2){-2, 0}, (hz_vec2){4, 0});
    play(world, 30);
    assert_vec2_near(hz_body_velocity(world, bead), 0, 0.6 * 2 * 4 * 0.8 / 1.36, 0.05);
    assert_near(totals_of(world).energy, PI / 4 * 16 / 2, 1e-3);
    hz_world_destroy(world);
}

TEST(bodies_made_in_an_overlap_part_and_are_not_thrown) {
    hz_random random = {4};
    for (int round = 0; round < 60; round++) {
        hz_world *world = make_space();
        hz_shape shapes[2];
        hz_body bodies[2];
        for (int i = 0; i < 2; i++) {
            shapes[i] = random_shape(&random, 1);
            hz_vec2 place = random_vec2(&random, round % 4 ? 0.3f : 0);
            bodies[i] = add_body(world, (hz_body_def){.shape = shapes[i], .position = place});
        }
        play(world, 180);
        for (int i = 0; i < 2; i++) {
            hz_pose pose = hz_body_pose(world, bodies[i]);
            shapes[i] = hz_shape_at(shapes[i], pose.position, pose.angle);
            assert_true(speed_of(world, bodies[i]) < 1);
        }
        hz_manifold manifold;
        hz_overlap(shapes[0], shapes[1], &manifold, NULL);
        assert_near(manifold.depth, 0, 0.01);
        hz_world_destroy(world);
    }
}

TEST(a_body_that_lands_on_two_feet_at_once_bounces_straight_up) {
    const hz_material rubber = {.density = 1, .friction = 0.6f, .restitution = 0.7f};
    hz_world *world = make_space();
    add_ground(world, NULL);
    hz_body table = add_body(world, (hz_body_def){
                                        .shape = hz_shape_at(hz_box(0.3f, 1), (hz_vec2){-1, 0}, 0),
                                        .material = &rubber,
                                        .position = {0, 1},
                                        .velocity = {0, -4},
                                    });
    add_collider(world, table,
                 (hz_collider_def){.shape = hz_shape_at(hz_box(0.3f, 1), (hz_vec2){1, 0}, 0),
                                   .material = &rubber});
    play(world, 30);
    assert_vec2_near(hz_body_velocity(world, table), 0, 0.7 * 4, 0.002);
    assert_near(hz_body_angular_velocity(world, table), 0, 0.002);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_head_on_collision_follows_newtons_rule),
        cmocka_unit_test(equal_smooth_balls_part_along_and_across_the_line_of_centres),
        cmocka_unit_test(a_ball_that_strikes_a_bar_off_centre_spins_it),
        cmocka_unit_test(any_collision_keeps_momentum_and_makes_no_energy),
        cmocka_unit_test(a_smooth_elastic_collision_keeps_energy),
        cmocka_unit_test(a_body_that_lands_on_two_feet_at_once_bounces_straight_up),
        cmocka_unit_test(a_scrum_keeps_momentum),
        cmocka_unit_test(a_box_starts_to_slide_where_the_gradient_passes_the_friction),
        cmocka_unit_test(a_disc_rolls_down_at_two_thirds_of_a_smooth_ones_speed),
        cmocka_unit_test(a_sliding_box_stops_where_friction_has_taken_its_energy),
        cmocka_unit_test(a_skidding_disc_ends_up_rolling_at_two_thirds_of_its_speed),
        cmocka_unit_test(a_new_material_acts_on_a_contact_that_exists),
        cmocka_unit_test(a_kinematic_body_carries_and_pushes_and_is_not_slowed),
        cmocka_unit_test(along_a_locked_axis_a_body_is_as_a_wall),
        cmocka_unit_test(a_glancing_blow_sends_a_locked_body_along_its_free_axis),
        cmocka_unit_test(bodies_made_in_an_overlap_part_and_are_not_thrown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
