// Ricochets and pushes, against the laws of collisions.
#include "swarm_testing.h"

static rig bouncy(hz_shape shape, float speed_loss) {
    return rig_of((hz_swarm_def){.shape = shape,
                                 .faces_velocity = true,
                                 .targets = HZ_ALL_GROUPS,
                                 .response = HZ_RESPONSE_RICOCHET,
                                 .speed_loss = speed_loss});
}

TEST(a_ricochet_mirrors_the_path_and_loses_speed_along_the_normal) {
    for (int i = 0; i <= 4; i++) {
        float kept = i / 4.0f;
        rig rig = bouncy(hz_circle(1), 1 - kept);
        add_target(rig, hz_box(100, 2), (hz_vec2){0, -2});
        fire(rig, (hz_bullet){{0, 2}, {6, -8}});
        assert_int_equal(count_hits(rig, 1), 1);
        assert_vec2_near(first_hit(rig).position, 1.5, 0, 1e-5);
        assert_vec2_near(first_hit(rig).velocity, 6, -8, 0);
        assert_vec2_near(bullet_at(rig, 0).velocity, 6, 8 * kept, 1e-6);
        assert_vec2_near(bullet_at(rig, 0).position, 6, 6 * kept, 1e-4);
        assert_int_equal(count_hits(rig, 5), 0);
        hz_world_destroy(rig.world);
    }
}

TEST(a_moving_wall_adds_twice_its_speed) {
    rig rig = bouncy(hz_circle(0.5f), 0);
    add_mover(rig, hz_box(1, 10), (hz_vec2){7, 0}, (hz_vec2){-2, 0}, 0);
    fire(rig, (hz_bullet){.velocity = {10, 0}});
    assert_int_equal(count_hits(rig, 1), 1);
    assert_vec2_near(bullet_at(rig, 0).velocity, -14, 0, 1e-5);
    assert_vec2_near(bullet_at(rig, 0).position, 5 - 7, 0, 1e-4);
    hz_world_destroy(rig.world);
}

TEST(a_bat_sends_a_bullet_off_at_twice_the_speed_of_the_point_that_strikes) {
    rig rig = bouncy(hz_circle(0.01f), 0);
    add_mover(rig, hz_segment((hz_vec2){-5, 0}, (hz_vec2){5, 0}), (hz_vec2){0}, (hz_vec2){0}, 0.1f);
    fire(rig, (hz_bullet){.position = hz_vec2_scale(hz_vec2_from_angle(0.25f), 4)});
    assert_int_equal(count_hits(rig, 4), 1);
    assert_near(hz_vec2_length(bullet_at(rig, 0).velocity), 2 * 0.1 * 4, 1e-4);
    hz_world_destroy(rig.world);
}

TEST(a_bullet_bounces_many_times_in_one_step_and_stops_rather_than_tunnel) {
    for (int bounces = 10; bounces <= 1000; bounces *= 100) {
        rig rig = bouncy(hz_circle(0.5f), 0);
        for (int side = -1; side <= 1; side += 2) {
            add_target(rig, hz_segment((hz_vec2){0, -9}, (hz_vec2){0, 9}), (hz_vec2){side, 0});
        }
        fire(rig, (hz_bullet){.velocity = {bounces + 0.25f, 0}});
        assert_int_equal(count_hits(rig, 1), bounces == 10 ? 10 : 32);
        assert_near(bullet_at(rig, 0).position.x, bounces == 10 ? 0.25 : -0.5, 1e-3);
        hz_world_destroy(rig.world);
    }
}

TEST(a_sensor_is_hit_once_and_does_not_deflect) {
    rig rig = bouncy(hz_circle(0.5f), 0);
    hz_body_create(rig.world,
                   &(hz_body_def){.type = HZ_STATIC, .shape = hz_box(9, 9), .sensor = true});
    fire(rig, (hz_bullet){{-10, 0}, {1, 0}});
    assert_int_equal(count_hits(rig, 20), 1);
    assert_vec2_near(bullet_at(rig, 0).position, 10, 0, 0);
    hz_world_destroy(rig.world);
}

TEST(a_bullet_that_starts_against_a_wall_bounces_only_if_it_heads_in) {
    rig rig = bouncy(hz_circle(1), 0);
    add_target(rig, hz_box(2, 20), (hz_vec2){-1, 0});
    fire(rig, (hz_bullet){{0.5f, 0}, {0.1f, 0}});
    assert_int_equal(count_hits(rig, 3), 0);
    fire(rig, (hz_bullet){{0.5f, 0}, {-30, 0}});
    assert_int_equal(count_hits(rig, 3), 1);
    assert_vec2_near(bullet_at(rig, 1).velocity, 30, 0, 1e-5);
    fire(rig, (hz_bullet){{-0.5f, 0}, {-0.25f, 0}}); // its middle is inside
    assert_int_equal(count_hits(rig, 20), 1);
    assert_vec2_near(bullet_at(rig, 2).velocity, -0.25, 0, 0);
    hz_world_destroy(rig.world);
}

TEST(nothing_escapes_a_room_of_thin_walls_and_static_ones_keep_the_speed) {
    for (int variant = 0; variant < 12; variant++) {
        bool turns = variant & 1, is_hollow = variant & 2;
        const hz_shape shapes[] = {hz_circle(0.05f), hz_box(0.6f, 0.1f), hz_circle(0)};
        rig rig = bouncy(shapes[variant / 4], turns ? 0.3f : 0);
        hz_shape hexagon = hz_ngon(6, 5, 5);
        hz_body room = add_mover(rig, is_hollow ? hz_hollow(hexagon) : hz_circle(0.5f),
                                 (hz_vec2){0}, (hz_vec2){0}, turns ? 0.05f : 0);
        for (int i = 0; !is_hollow && i < 6; i++) {
            hz_vec2 a = hz_vec2_scale(hz_vec2_from_angle(i * HZ_PI / 3), 5);
            hz_vec2 b = hz_vec2_scale(hz_vec2_from_angle((i + 1) * HZ_PI / 3), 5);
            hz_collider_create(rig.world, room, &(hz_collider_def){hz_segment(a, b)});
        }
        hz_random random = {variant};
        for (int i = 0; i < 60; i++) {
            hz_vec2 way = hz_vec2_from_angle(hz_random_float(&random, 0, 7));
            fire(rig, (hz_bullet){{2, 1}, hz_vec2_scale(way, 0.5f * (i + 1))});
        }
        assert_true(count_hits(rig, 60) > 300);
        for (int i = 0; i < 60; i++) {
            hz_bullet bullet = bullet_at(rig, i);
            assert_true(hz_vec2_length(bullet.position) < 5);
            assert_true(turns ||
                        fabsf(hz_vec2_length(bullet.velocity) / (0.5f * (i + 1)) - 1) < 1e-4f);
        }
        hz_world_destroy(rig.world);
    }
}

typedef struct totals {
    double x, y, spin, energy;
} totals;

static void add_mass(totals *sum, double mass, hz_vec2 at, hz_vec2 velocity) {
    sum->x += mass * velocity.x;
    sum->y += mass * velocity.y;
    sum->spin += mass * ((double)at.x * velocity.y - (double)at.y * velocity.x);
    sum->energy += mass * hz_vec2_dot(velocity, velocity) / 2;
}

static totals totals_of(rig rig, hz_body body) {
    totals sum = {0};
    hz_mass mass = hz_body_mass(rig.world, body);
    double spin = hz_body_angular_velocity(rig.world, body);
    add_mass(&sum, mass.mass, hz_pose_to_world(hz_body_pose(rig.world, body), mass.center),
             hz_body_velocity(rig.world, body));
    sum.spin += mass.moment * spin;
    sum.energy += mass.moment * spin * spin / 2;
    hz_columns columns = columns_of(rig);
    for (int i = 0; i < columns.count; i++) {
        if (!columns.removed || !columns.removed[i]) {
            add_mass(&sum, hz_swarm_settings(rig.world, rig.swarm).mass, bullet_at(rig, i).position,
                     bullet_at(rig, i).velocity);
        }
    }
    return sum;
}

TEST(pushing_bullets_conserve_momentum_and_elastic_ones_energy_too) {
    for (int seed = 0; seed < 60; seed++) {
        hz_random random = {seed};
        hz_swarm_def def = {.shape = hz_circle(0.1f), .targets = 1, .response = seed % 3};
        def.mass = powf(10, hz_random_float(&random, -2, def.response ? 1.5f : -1));
        def.speed_loss = def.response == HZ_RESPONSE_PIERCE || seed % 2 ? 0.4f : 0;
        rig rig = rig_of(def);
        hz_body body = hz_body_create(
            rig.world, &(hz_body_def){.shape = hz_shape_at(hz_box(3, 2), (hz_vec2){0.4f, 0.2f}, 1),
                                      .velocity = random_vec2(&random, 0.02f),
                                      .angular_velocity = 0.01f});
        for (int i = 0; i < 30; i++) {
            hz_vec2 from = hz_vec2_scale(hz_vec2_from_angle(hz_random_float(&random, 0, 3)), 5);
            hz_vec2 way = hz_vec2_sub(random_vec2(&random, 1), from);
            fire(rig, (hz_bullet){from, hz_vec2_scale(way, 0.04f)});
        }
        totals before = totals_of(rig, body);
        assert_true(count_hits(rig, 60) > 0);
        totals after = totals_of(rig, body);
        double scale = 6 * def.mass + 0.1;
        assert_near(after.x, before.x, 1e-5 * scale);
        assert_near(after.y, before.y, 1e-5 * scale);
        assert_near(after.spin, before.spin, 0.05 * scale); // the body turns aside only next step
        if (def.response == HZ_RESPONSE_RICOCHET && def.speed_loss == 0) {
            assert_near(after.energy / before.energy, 1, 1e-4);
        } else if (def.response != HZ_RESPONSE_VANISH) {
            assert_true(after.energy < before.energy);
        }
        hz_world_destroy(rig.world);
    }
}

TEST(a_vanishing_bullet_gives_its_momentum_and_its_moment_to_the_body) {
    rig rig = rig_of((hz_swarm_def){.shape = hz_circle(0.1f), .targets = 1, .mass = 0.01f});
    hz_body body = hz_body_create(rig.world, &(hz_body_def){.shape = hz_box(2, 2)});
    fire(rig, (hz_bullet){{-50, 0.5f}, {100, 0}});
    assert_int_equal(count_hits(rig, 1), 1);
    assert_vec2_near(first_hit(rig).impulse, 1, 0, 1e-6);
    assert_vec2_near(hz_body_velocity(rig.world, body), 1.0 / 4, 0, 1e-6);
    assert_near(hz_body_angular_velocity(rig.world, body), -0.5 / (8.0 / 3), 1e-6);
    hz_world_destroy(rig.world);
}

TEST(a_head_on_ricochet_follows_the_formula_for_any_ratio_of_masses) {
    for (int power = -2; power <= 2; power++) {
        float mass = 4 * powf(10, power);
        rig rig = rig_of((hz_swarm_def){.shape = hz_circle(0.1f),
                                        .targets = 1,
                                        .response = HZ_RESPONSE_RICOCHET,
                                        .mass = mass});
        hz_body body = hz_body_create(rig.world, &(hz_body_def){.shape = hz_box(2, 2)});
        fire(rig, (hz_bullet){{-1.2f, 0}, {1, 0}});
        assert_int_equal(count_hits(rig, 10), 1);
        assert_vec2_near(bullet_at(rig, 0).velocity, (mass - 4) / (mass + 4), 0, 1e-6);
        assert_vec2_near(hz_body_velocity(rig.world, body), 2 * mass / (mass + 4), 0, 1e-6);
        assert_true(bullet_at(rig, 0).position.x < hz_body_position(rig.world, body).x - 1);
        hz_world_destroy(rig.world);
    }
}

TEST(piercing_takes_its_share_of_speed_at_each_target) {
    rig rig = rig_of((hz_swarm_def){
        .shape = hz_circle(1), .targets = 1, .response = HZ_RESPONSE_PIERCE, .speed_loss = 0.5f});
    add_target(rig, hz_box(2, 2), (hz_vec2){12, 0});
    add_target(rig, hz_box(2, 2), (hz_vec2){17, 0});
    fire(rig, (hz_bullet){.velocity = {40, 0}});
    assert_int_equal(count_hits(rig, 1), 2);
    assert_vec2_near(bullet_at(rig, 0).position, 10 + 5 + 5, 0, 1e-4);
    assert_int_equal(count_hits(rig, 3), 0);
    assert_vec2_near(bullet_at(rig, 0).velocity, 10, 0, 1e-6);
    hz_world_destroy(rig.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ricochet_mirrors_the_path_and_loses_speed_along_the_normal),
        cmocka_unit_test(a_moving_wall_adds_twice_its_speed),
        cmocka_unit_test(a_bat_sends_a_bullet_off_at_twice_the_speed_of_the_point_that_strikes),
        cmocka_unit_test(a_bullet_bounces_many_times_in_one_step_and_stops_rather_than_tunnel),
        cmocka_unit_test(a_sensor_is_hit_once_and_does_not_deflect),
        cmocka_unit_test(a_bullet_that_starts_against_a_wall_bounces_only_if_it_heads_in),
        cmocka_unit_test(nothing_escapes_a_room_of_thin_walls_and_static_ones_keep_the_speed),
        cmocka_unit_test(pushing_bullets_conserve_momentum_and_elastic_ones_energy_too),
        cmocka_unit_test(a_vanishing_bullet_gives_its_momentum_and_its_moment_to_the_body),
        cmocka_unit_test(a_head_on_ricochet_follows_the_formula_for_any_ratio_of_masses),
        cmocka_unit_test(piercing_takes_its_share_of_speed_at_each_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
