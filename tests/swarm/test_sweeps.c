// Swept bullets that vanish or pierce, against closed forms.
#include "swarm_testing.h"

static rig armed(hz_response response, hz_shape shape) {
    return rig_of((hz_swarm_def){.shape = shape, .targets = HZ_ALL_GROUPS, .response = response});
}

TEST(a_fast_piercing_bullet_hits_a_thin_moving_plate_once_and_does_not_push_it) {
    for (int phase = 0; phase < 200; phase++) {
        hz_world *world = hz_world_create(NULL);
        hz_vec2 drift = {phase % 2 ? -20 : 7, 3};
        hz_body plate = hz_body_create(
            world,
            &(hz_body_def){.shape = hz_box(0.1f, 4), .position = {20, 0}, .velocity = drift});
        hz_swarm_def def = {
            .shape = hz_circle(0.05f), .targets = HZ_DEFAULT_GROUP, .response = HZ_RESPONSE_PIERCE};
        rig rig = {world, hz_swarm_create(world, &def)};
        fire(rig, (hz_bullet){{phase * 0.025f, 0}, {300, 0}});
        assert_int_equal(count_hits(rig, 20), 1);
        assert_vec2_near(hz_body_velocity(world, plate), drift.x, drift.y, 0);
        assert_near(hz_body_angular_velocity(world, plate), 0, 0);
        assert_vec2_near(bullet_at(rig, 0).velocity, 300, 0, 0);
        hz_world_destroy(world);
    }
}

TEST(by_default_a_bullet_vanishes_at_the_first_target_on_its_path) {
    rig rig = rig_of((hz_swarm_def){.shape = hz_circle(1), .targets = HZ_DEFAULT_GROUP});
    add_target(rig, hz_circle(3), (hz_vec2){80, 0});
    hz_body near = add_target(rig, hz_segment((hz_vec2){0, -5}, (hz_vec2){0, 5}), (hz_vec2){41, 0});
    fire(rig, (hz_bullet){.velocity = {100, 0}, .acceleration = {5, 0}, .user_data = 77});
    assert_int_equal(count_hits(rig, 1), 1);
    hz_hit hit = first_hit(rig);
    assert_int_equal(hit.body.id, near.id);
    assert_int_equal(hit.user_data, 77);
    assert_true(hit.ended);
    assert_near(hit.fraction, 0.4, 1e-6);
    assert_vec2_near(hit.position, 40, 0, 1e-5);
    assert_vec2_near(hit.point, 41, 0, 1e-5);
    assert_vec2_near(hit.normal, -1, 0, 1e-6);
    assert_vec2_near(hit.velocity, 100, 0, 0);
    assert_vec2_near(hit.impulse, 0, 0, 0);
    assert_vec2_near(bullet_at(rig, hit.bullet).position, 40, 0, 1e-5);
    assert_int_equal(hz_swarm_counts_of(rig.world, rig.swarm).bullets, 0);
    assert_int_equal(count_hits(rig, 3), 0);
    hz_world_destroy(rig.world);
}

TEST(a_fast_target_cannot_skip_a_bullet_at_rest) {
    for (int is_box = 0; is_box < 2; is_box++) {
        rig rig = armed(HZ_RESPONSE_VANISH, is_box ? hz_box(0.2f, 0.2f) : hz_circle(0.1f));
        add_mover(rig, hz_box(0.2f, 2), (hz_vec2){-2.2f, 0}, (hz_vec2){8, 0}, 0);
        fire(rig, (hz_bullet){0});
        assert_int_equal(count_hits(rig, 1), 1);
        assert_near(first_hit(rig).fraction, 0.25, 1e-5);
        hz_world_destroy(rig.world);
    }
}

TEST(a_turning_blade_meets_a_bullet_at_the_angle_where_it_is_tangent) {
    for (int i = 1; i <= 10; i++) {
        float spin = 0.07f * i, radius = 0.05f, bearing = 0.6f * spin + 0.0125f;
        rig rig = armed(HZ_RESPONSE_VANISH, hz_circle(radius));
        add_mover(rig, hz_segment((hz_vec2){-5, 0}, (hz_vec2){5, 0}), (hz_vec2){0}, (hz_vec2){0},
                  spin);
        fire(rig, (hz_bullet){.position = hz_vec2_scale(hz_vec2_from_angle(bearing), 4)});
        assert_int_equal(count_hits(rig, 1), 1);
        assert_near(first_hit(rig).fraction * spin, bearing - asinf(radius / 4),
                    0.01 * radius / 4 + 1e-6);
        hz_world_destroy(rig.world);
    }
}

TEST(a_target_that_spins_many_times_a_step_is_the_disc_that_it_sweeps) {
    for (int is_hollow = 0; is_hollow < 2; is_hollow++) {
        rig rig = armed(HZ_RESPONSE_VANISH, hz_box(0.2f, 0.2f));
        add_mover(rig, is_hollow ? hz_hollow(hz_box(10, 30)) : hz_box(8, 6), (hz_vec2){0},
                  (hz_vec2){0}, 1000);
        fire(rig, (hz_bullet){{is_hollow ? 4.8f : 5.2f, 0}});
        fire(rig, (hz_bullet){{is_hollow ? 0 : -10, 0}, {10, 0}});
        assert_int_equal(count_hits(rig, 1), 1);
        assert_near(first_hit(rig).fraction, 0.49, 1e-3);
        hz_world_destroy(rig.world);
    }
}

TEST(piercing_gives_one_hit_a_target_in_order_at_any_speed) {
    const float speeds[] = {0.07f, 0.5f, 1, 3.3f, 50, 1e6f};
    for (int i = 0; i < 12; i++) {
        rig rig = armed(HZ_RESPONSE_PIERCE, i % 2 ? hz_box(1, 0.5f) : hz_circle(0.5f));
        hz_body bodies[6];
        for (int k = 5; k >= 0; k--) {
            bodies[k] =
                add_target(rig, hz_box(4, 2), (hz_vec2){3 * k, 0}); // it starts in the first
        }
        fire(rig, (hz_bullet){.velocity = {speeds[i / 2], 0}});
        int seen = 0;
        while (bullet_at(rig, 0).position.x < 20) {
            play(rig, 1);
            hz_hits hits = hz_world_hits(rig.world);
            for (int k = 0; k < hits.count; k++) {
                assert_true(seen < 6);
                assert_int_equal(hits.items[k].body.id, bodies[seen++].id);
                assert_false(hits.items[k].ended);
            }
        }
        assert_int_equal(seen, 6);
        hz_world_destroy(rig.world);
    }
}

TEST(a_piercing_bullet_remembers_its_target_when_its_index_changes) {
    rig rig = armed(HZ_RESPONSE_PIERCE, hz_circle(1));
    add_target(rig, hz_circle(50), (hz_vec2){0, 0});
    for (int i = 0; i < 3000; i++) {
        fire(rig, (hz_bullet){{i % 2 ? 0 : 99, 0}, .lifetime = i % 7});
    }
    assert_int_equal(count_hits(rig, 1), 1500);
    hz_swarm_remove(rig.world, rig.swarm, 5);
    assert_int_equal(count_hits(rig, 8), 0);
    fire(rig, (hz_bullet){0});
    assert_int_equal(count_hits(rig, 3), 1);
    hz_world_destroy(rig.world);
}

TEST(a_target_that_is_put_onto_a_piercing_bullet_is_hit_each_time) {
    rig rig = armed(HZ_RESPONSE_PIERCE, hz_circle(1));
    fire(rig, (hz_bullet){0});
    play(rig, 2);
    hz_body body = add_target(rig, hz_circle(2), (hz_vec2){0, 0});
    assert_int_equal(count_hits(rig, 4), 1);
    hz_body_set_position(rig.world, body, (hz_vec2){10, 0});
    assert_int_equal(count_hits(rig, 1), 0);
    hz_body_set_position(rig.world, body, (hz_vec2){-10, 0}); // a jump sweeps nothing
    assert_int_equal(count_hits(rig, 1), 0);
    hz_body_set_position(rig.world, body, (hz_vec2){0, 0});
    assert_int_equal(count_hits(rig, 4), 1);
    hz_world_destroy(rig.world);
}

TEST(sliding_along_a_target_is_no_hit) {
    for (int is_box = 0; is_box < 2; is_box++) {
        rig rig = armed(HZ_RESPONSE_VANISH, is_box ? hz_box(2, 2) : hz_circle(1));
        add_target(rig, hz_box(10, 2), (hz_vec2){10, -2});
        add_target(rig, hz_circle(3), (hz_vec2){10, 4});
        fire(rig, (hz_bullet){.velocity = {3, 0}});
        assert_int_equal(count_hits(rig, 10), 0);
        hz_world_destroy(rig.world);
    }
}

TEST(a_bullet_hits_on_its_way_out_of_the_arena_but_not_beyond) {
    for (int x = 8; x <= 12; x += 4) {
        rig rig = rig_of((hz_swarm_def){
            .shape = hz_circle(0.1f), .arena = {{-10, -10}, {10, 10}}, .targets = 1});
        add_target(rig, hz_circle(1), (hz_vec2){x, 0});
        fire(rig, (hz_bullet){.velocity = {30, 0}});
        assert_int_equal(count_hits(rig, 1), x < 10);
        assert_int_equal(hz_swarm_counts_of(rig.world, rig.swarm).bullets, 0);
        hz_world_destroy(rig.world);
    }
}

TEST(a_one_way_collider_stops_only_what_comes_from_its_solid_side) {
    for (hz_response response = 0; response <= HZ_RESPONSE_OVERLAP; response++) {
        rig rig = armed(response, hz_circle(0.1f));
        hz_body_create(rig.world, &(hz_body_def){.type = HZ_STATIC,
                                                 .shape = hz_box(1, 10),
                                                 .angle = HZ_PI / 2,
                                                 .one_way = {1, 0}}); // which is up
        fire(rig, (hz_bullet){{0, -3}, {0.1f, 0.3f}});
        fire(rig, (hz_bullet){{0, -3}, {0, 30}});
        fire(rig, (hz_bullet){{-9, 0}, {0.7f, 0}});
        assert_int_equal(count_hits(rig, 30), 0);
        fire(rig, (hz_bullet){{0, 3}, {0, -1}});
        assert_int_equal(count_hits(rig, 30), 1);
        hz_world_destroy(rig.world);
    }
}

TEST(a_one_way_ramp_stops_the_bullets_and_beams_that_a_ray_would_meet) {
    for (int degrees = 15; degrees < 90; degrees += 10) {
        rig rig = armed(HZ_RESPONSE_VANISH, hz_circle(0.1f));
        hz_vec2 top = hz_vec2_scale(hz_vec2_from_angle(degrees * HZ_PI / 180), 9);
        hz_shape ramp = hz_segment(hz_vec2_scale(top, -1), top);
        hz_body_create(rig.world, &(hz_body_def){HZ_STATIC, ramp, .one_way = {0, 1}});
        hz_laser_def beam = {0.1f, 40, .position = {-20, 0}, .targets = 1, .stopped_by = 1};
        hz_vec2 path[2];
        hz_laser_path(rig.world, hz_laser_create(rig.world, &beam), path, 2);
        fire(rig, (hz_bullet){{-20, 0}, {7, 0}});
        fire(rig, (hz_bullet){{20, 0}, {-7, 0}});
        bool stops = hz_world_ray_cast(rig.world, beam.position, (hz_vec2){40, 0}, NULL, NULL);
        assert_int_equal(stops, degrees < 60);
        assert_int_equal(path[1].x < 0, stops);
        assert_int_equal(count_hits(rig, 6), stops);
        hz_world_destroy(rig.world);
    }
}

TEST(what_starts_in_reach_is_told_the_nearest_point_of_the_surface) {
    const hz_shape shapes[] = {hz_circle(1), hz_box(2, 2)};
    for (int i = 0; i < 4; i++) {
        rig rig = rig_of((hz_swarm_def){
            .shape = shapes[i % 2], .targets = 1, .graze_targets = 1, .graze_distance = 9});
        add_target(rig, hz_box(10, 40), (hz_vec2){0, 0});
        fire(rig, (hz_bullet){{i < 2 ? 5.5f : 3, 2}});
        assert_int_equal(count_hits(rig, 1), 1);
        assert_vec2_near(first_hit(rig).point, 5, 2, i % 2 ? 1 : 1e-5);
        assert_near(first_hit(rig).point.x, 5, 1e-5);
        assert_near(hz_world_grazes(rig.world).items[0].point.x, 5, 1e-5);
        hz_world_destroy(rig.world);
    }
}

TEST(a_bullet_with_no_shape_flies_through_everything) {
    for (hz_response response = 0; response <= HZ_RESPONSE_OVERLAP; response++) {
        rig rig = rig_of((hz_swarm_def){.targets = HZ_ALL_GROUPS,
                                        .response = response,
                                        .graze_targets = HZ_ALL_GROUPS,
                                        .graze_distance = 5});
        add_target(rig, hz_circle(5), (hz_vec2){0, 0});
        fire(rig, (hz_bullet){{-10, 0}, {1, 0}});
        for (int frame = 0; frame < 20; frame++) {
            assert_int_equal(count_hits(rig, 1) + hz_world_grazes(rig.world).count, 0);
        }
        assert_vec2_near(bullet_at(rig, 0).position, 10, 0, 0);
        hz_world_destroy(rig.world);
    }
}

TEST(a_swarm_of_100_refuses_one_of_101_bullets) {
    rig rig = rig_of((hz_swarm_def){.capacity = 100});
    for (int i = 0; i < 101; i++) {
        assert_int_equal(hz_swarm_spawn(rig.world, rig.swarm, &(hz_bullet){0}, 1), i < 100);
    }
    assert_int_equal(hz_swarm_counts_of(rig.world, rig.swarm).bullets, 100);
    assert_int_equal(hz_swarm_counts_of(rig.world, rig.swarm).refused, 1);
    hz_world_destroy(rig.world);
}

TEST(ten_thousand_spawn_calls_in_one_frame_all_fly_and_hit) {
    rig rig = armed(HZ_RESPONSE_VANISH, hz_circle(0.1f));
    add_target(rig, hz_box(1, 20000), (hz_vec2){5, 0});
    for (int i = 0; i < 10000; i++) {
        fire(rig, (hz_bullet){{0, i}, {10, 0}, .user_data = i});
    }
    assert_int_equal(count_hits(rig, 1), 10000);
    for (int i = 0; i < 10000; i++) {
        assert_int_equal(hz_world_hits(rig.world).items[i].user_data, i);
    }
    hz_world_destroy(rig.world);
}

TEST(bad_settings_are_named_and_change_nothing) {
    const struct {
        hz_swarm_def def;
        const char *cause;
    } cases[] = {
        {{.response = 4}, "response"},
        {{.mass = -1}, "mass"},
        {{.mass = NAN}, "mass"},
        {{.mass = 1, .response = HZ_RESPONSE_OVERLAP}, "cannot push"},
        {{.speed_loss = 1.5f}, "speed_loss"},
        {{.graze_distance = INFINITY}, "graze_distance"},
    };
    rig rig = rig_of((hz_swarm_def){0});
    uint64_t hash = hz_world_hash(rig.world);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(hz_swarm_set_settings(rig.world, rig.swarm, &cases[i].def),
                         HZ_BAD_ARGUMENT);
        assert_contains(hz_world_error(rig.world)->message, cases[i].cause);
        assert_int_equal(hz_world_hash(rig.world), hash);
    }
    hz_world_destroy(rig.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_piercing_bullet_hits_a_thin_moving_plate_once_and_does_not_push_it),
        cmocka_unit_test(by_default_a_bullet_vanishes_at_the_first_target_on_its_path),
        cmocka_unit_test(a_fast_target_cannot_skip_a_bullet_at_rest),
        cmocka_unit_test(a_turning_blade_meets_a_bullet_at_the_angle_where_it_is_tangent),
        cmocka_unit_test(a_target_that_spins_many_times_a_step_is_the_disc_that_it_sweeps),
        cmocka_unit_test(piercing_gives_one_hit_a_target_in_order_at_any_speed),
        cmocka_unit_test(a_piercing_bullet_remembers_its_target_when_its_index_changes),
        cmocka_unit_test(a_target_that_is_put_onto_a_piercing_bullet_is_hit_each_time),
        cmocka_unit_test(sliding_along_a_target_is_no_hit),
        cmocka_unit_test(a_bullet_hits_on_its_way_out_of_the_arena_but_not_beyond),
        cmocka_unit_test(a_one_way_collider_stops_only_what_comes_from_its_solid_side),
        cmocka_unit_test(a_one_way_ramp_stops_the_bullets_and_beams_that_a_ray_would_meet),
        cmocka_unit_test(what_starts_in_reach_is_told_the_nearest_point_of_the_surface),
        cmocka_unit_test(a_bullet_with_no_shape_flies_through_everything),
        cmocka_unit_test(a_swarm_of_100_refuses_one_of_101_bullets),
        cmocka_unit_test(ten_thousand_spawn_calls_in_one_frame_all_fly_and_hit),
        cmocka_unit_test(bad_settings_are_named_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
