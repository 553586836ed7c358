// How bullets move, meet the arena's edges and end.
#include "swarm_testing.h"

static const hz_rect ARENA = {{10, -4}, {20, 4}};

static hz_vec2 position_between(rig rig, int index, float fraction) {
    hz_vec2 positions[4];
    assert_true(index < hz_swarm_positions_between(rig.world, rig.swarm, fraction, positions, 4));
    return positions[index];
}

TEST(a_bullet_moves_and_then_accelerates) {
    rig rig = rig_of((hz_swarm_def){0});
    fire(rig, (hz_bullet){.position = {1, 2}, .velocity = {3, -8}, .acceleration = {-0.25f, 0.5f}});
    for (int n = 1; n <= 100; n++) {
        play(rig, 1);
        double gains = n * (n - 1) / 2.0;
        assert_vec2_near(bullet_at(rig, 0).position, 1 + 3 * n - 0.25 * gains,
                         2 - 8 * n + 0.5 * gains, 0);
        assert_vec2_near(bullet_at(rig, 0).velocity, 3 - 0.25 * n, -8 + 0.5 * n, 0);
    }
    hz_world_destroy(rig.world);
}

TEST(speeds_are_per_unit_of_time_and_gravity_plays_no_part) {
    rig rig = rig_of((hz_swarm_def){0});
    hz_world_set_frame_time(rig.world, 1.0f / 60);
    hz_world_set_gravity(rig.world, (hz_vec2){0, -10});
    fire(rig, (hz_bullet){.velocity = {6, 0}, .acceleration = {0, 2}});
    play(rig, 60);
    assert_vec2_near(bullet_at(rig, 0).position, 6, 59.0 / 60, 1e-4);
    assert_vec2_near(bullet_at(rig, 0).velocity, 6, 2, 1e-4);
    hz_world_destroy(rig.world);
}

TEST(a_bullet_vanishes_once_it_is_past_an_edge) {
    rig rig = rig_of((hz_swarm_def){.arena = ARENA});
    const hz_vec2 velocities[] = {{5, 0}, {-5, 0}, {0, 4}, {0, -4}, {0, 0}};
    for (int i = 0; i < 5; i++) {
        fire(rig, (hz_bullet){.position = {15, 0}, .velocity = velocities[i], .user_data = i});
    }
    play(rig, 1);
    assert_int_equal(columns_of(rig).count, 5);
    play(rig, 1);
    assert_int_equal(columns_of(rig).count, 1);
    assert_int_equal(bullet_at(rig, 0).user_data, 4);
    hz_world_destroy(rig.world);
}

// The twin of an edge rule: one crossing at a time, in whole numbers.
static void cross_edges(hz_edge edge, int *position, int *velocity, int low, int high) {
    *position += *velocity;
    while (edge == HZ_EDGE_WRAP && (*position < low || *position >= high)) {
        *position += *position < low ? high - low : low - high;
    }
    while (edge == HZ_EDGE_BOUNCE && (*position < low || *position > high)) {
        *position = 2 * (*position < low ? low : high) - *position;
        *velocity = -*velocity;
    }
}

TEST(wrap_and_bounce_hold_over_many_widths_a_frame) {
    enum { COUNT = 203 };
    for (hz_edge edge = HZ_EDGE_WRAP; edge <= HZ_EDGE_BOUNCE; edge++) {
        rig rig = rig_of((hz_swarm_def){.arena = ARENA, .edge = edge});
        hz_random random = {edge};
        int twins[COUNT][4];
        for (int i = 0; i < COUNT; i++) {
            int *twin = twins[i];
            twin[0] = hz_random_int(&random, 10, 19);
            twin[1] = hz_random_int(&random, -4, 3);
            twin[2] = hz_random_int(&random, -i, i);
            twin[3] = hz_random_int(&random, -i, i);
            fire(rig, (hz_bullet){{twin[0], twin[1]}, {twin[2], twin[3]}});
        }
        for (int frame = 0; frame < 30; frame++) {
            play(rig, 1);
            for (int i = 0; i < COUNT; i++) {
                int *twin = twins[i];
                cross_edges(edge, &twin[0], &twin[2], 10, 20);
                cross_edges(edge, &twin[1], &twin[3], -4, 4);
                assert_vec2_near(bullet_at(rig, i).position, twin[0], twin[1], 0);
                assert_vec2_near(bullet_at(rig, i).velocity, twin[2], twin[3], 0);
            }
        }
        hz_world_destroy(rig.world);
    }
}

TEST(a_bullet_spawned_outside_is_brought_in) {
    rig rig = rig_of((hz_swarm_def){.arena = ARENA, .edge = HZ_EDGE_WRAP});
    fire(rig, (hz_bullet){.position = {-1003, 81}});
    play(rig, 1);
    assert_vec2_near(bullet_at(rig, 0).position, 17, 1, 0);

    hz_swarm_set_settings(rig.world, rig.swarm,
                          &(hz_swarm_def){.arena = ARENA, .edge = HZ_EDGE_BOUNCE});
    fire(rig, (hz_bullet){.position = {7, 5}, .velocity = {1, 1}});
    play(rig, 1);
    assert_vec2_near(bullet_at(rig, 1).position, 12, 2, 0);
    assert_vec2_near(bullet_at(rig, 1).velocity, 1, -1, 0);
    hz_world_destroy(rig.world);
}

TEST(no_acceleration_makes_a_value_overflow) {
    const hz_swarm_def defs[] = {
        {0},
        {.arena = ARENA, .edge = HZ_EDGE_WRAP},
        {.arena = {{0, 0}, {1e-30f, 1e-30f}}, .edge = HZ_EDGE_BOUNCE},
    };
    for (int i = 0; i < 3; i++) {
        hz_swarm_def def = defs[i];
        def.shape = hz_circle(1);
        def.targets = HZ_ALL_GROUPS;
        def.response = HZ_RESPONSE_PIERCE;
        rig rig = rig_of(def);
        for (int k = 0; k < 8; k++) {
            add_target(rig, hz_circle(0.1f), (hz_vec2){k, 0});
        }
        fire(rig, (hz_bullet){.acceleration = {HZ_MAX_MAGNITUDE, -HZ_MAX_MAGNITUDE}});
        play(rig, 500);
        hz_bullet bullet = bullet_at(rig, 0);
        assert_int_equal(hz_swarm_set_bullet(rig.world, rig.swarm, 0, &bullet), HZ_OK);
        assert_true(i == 0 ||
                    (bullet.position.x >= def.arena.min.x && bullet.position.x <= def.arena.max.x));
        hz_world_destroy(rig.world);
    }
}

TEST(each_bullet_lasts_its_lifetime_and_keeps_its_own_fields) {
    enum { COUNT = 2500 };
    rig rig = rig_of((hz_swarm_def){0});
    for (int i = 0; i < COUNT; i++) {
        fire(rig, (hz_bullet){{i, 0}, {0, i}, .lifetime = i % 10, .user_data = i});
    }
    for (int frame = 1; frame <= 12; frame++) {
        play(rig, 1);
        hz_columns columns = columns_of(rig);
        assert_int_equal(columns.count, COUNT / 10 * (frame < 9 ? 10 - frame : 1));
        bool seen[COUNT] = {0};
        for (int i = 0; i < columns.count; i++) {
            int name = columns.user_data[i];
            assert_false(seen[name]);
            seen[name] = true;
            assert_int_equal(columns.lifetime[i], name % 10 ? name % 10 - frame : 0);
            assert_vec2_near(bullet_at(rig, i).position, name, name * frame, 0);
        }
    }
    hz_world_destroy(rig.world);
}

TEST(positions_between_frames_follow_the_last_step) {
    rig rig = rig_of((hz_swarm_def){0});
    fire(rig, (hz_bullet){.position = {1, 1}, .velocity = {4, 0}, .acceleration = {2, 8}});
    play(rig, 1);
    fire(rig, (hz_bullet){.position = {7, 7}, .velocity = {4, 4}});
    hz_world_set_frame_time(rig.world, 0.5f);
    for (int quarter = 0; quarter <= 4; quarter++) {
        assert_vec2_near(position_between(rig, 0, quarter / 4.0f), 1 + quarter, 1, 0);
        assert_vec2_near(position_between(rig, 1, quarter / 4.0f), 7, 7, 0);
    }
    assert_int_equal(hz_swarm_positions_between(rig.world, rig.swarm, 0, NULL, 0), 2);
    hz_world_destroy(rig.world);
}

TEST(positions_between_frames_retrace_a_wrap_or_a_bounce) {
    const float paths[2][5] = {{17.5f, 18.5f, 19.5f, 10.5f, 11.5f},
                               {17.5f, 18.5f, 19.5f, 19.5f, 18.5f}};
    for (int i = 0; i < 2; i++) {
        rig rig = rig_of((hz_swarm_def){.arena = ARENA, .edge = HZ_EDGE_WRAP + i});
        fire(rig, (hz_bullet){.position = {17.5f, 0}, .velocity = {4, 0}, .acceleration = {1, 0}});
        play(rig, 1);
        for (int quarter = 0; quarter <= 4; quarter++) {
            assert_vec2_near(position_between(rig, 0, quarter / 4.0f), paths[i][quarter], 0, 0);
        }
        hz_world_destroy(rig.world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bullet_moves_and_then_accelerates),
        cmocka_unit_test(speeds_are_per_unit_of_time_and_gravity_plays_no_part),
        cmocka_unit_test(a_bullet_vanishes_once_it_is_past_an_edge),
        cmocka_unit_test(wrap_and_bounce_hold_over_many_widths_a_frame),
        cmocka_unit_test(a_bullet_spawned_outside_is_brought_in),
        cmocka_unit_test(no_acceleration_makes_a_value_overflow),
        cmocka_unit_test(each_bullet_lasts_its_lifetime_and_keeps_its_own_fields),
        cmocka_unit_test(positions_between_frames_follow_the_last_step),
        cmocka_unit_test(positions_between_frames_retrace_a_wrap_or_a_bounce),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
