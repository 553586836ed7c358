// Homing in the vector loop, against hz_turn_towards in doubles.
#include "script_testing.h"

static rig homing_rig(hz_homing homing) {
    rig made = rig_of((hz_swarm_def){0});
    assert_int_equal(hz_swarm_set_homing(made.world, made.swarm, homing), HZ_OK);
    return made;
}

TEST(every_bullet_turns_as_steering_says_and_keeps_its_speed) {
    enum { COUNT = 1500 };
    hz_homing homing = {.turn_rate = 3, .target = {20, -30}};
    rig rig = homing_rig(homing);
    hz_world_set_frame_time(rig.world, 0.05f);
    hz_random random = {8};
    static hz_bullet before[COUNT];
    for (int i = 0; i < COUNT; i++) {
        before[i].position = random_vec2(&random, 100);
        before[i].velocity = random_vec2(&random, 60);
        before[i].acceleration.y = i % 3 == 0 ? 20 : 0;
    }
    hz_swarm_spawn(rig.world, rig.swarm, before, COUNT);
    for (int frame = 0; frame < 30; frame++) {
        play(rig, 1);
        for (int i = 0; i < COUNT; i++) {
            hz_vec2 v = before[i].velocity;
            double heading =
                hz_turn_towards(before[i].position, hz_atan2(v.y, v.x), homing.target, 0.15, NULL);
            double speed = hz_vec2_length(v), gain = before[i].acceleration.y * 0.05;
            hz_vec2 way = hz_vec2_normalize(hz_vec2_sub(homing.target, before[i].position));
            before[i] = bullet_at(rig, i);
            if (hz_vec2_dot(way, v) < 0 && fabsf(hz_vec2_cross(way, v)) < 1e-5 * speed) {
                continue; // it has flown through the target, and rounding picks the side
            }
            assert_vec2_near(before[i].velocity, speed * cos(heading), speed * sin(heading) + gain,
                             2e-4);
        }
    }
    hz_world_destroy(rig.world);
}

TEST(a_target_behind_or_at_the_same_place_has_a_definite_answer) {
    rig rig = homing_rig((hz_homing){.turn_rate = 10 * DEGREE});
    fire(rig, (hz_bullet){{5, 0}, {2, 0}});
    fire(rig, (hz_bullet){{-5, 0}, {-2, 0}});
    fire(rig, (hz_bullet){{0, -5}, {0, -2}});
    fire(rig, (hz_bullet){{0, 0}, {0, 2}});
    fire(rig, (hz_bullet){{5, 5}, {0, 0}});
    play(rig, 1);
    assert_flies(rig, 0, 10, 2);
    assert_flies(rig, 1, 190, 2);
    assert_flies(rig, 2, -80, 2);
    assert_flies(rig, 3, 90, 2);
    assert_flies(rig, 4, 0, 0);
    hz_world_destroy(rig.world);
}

TEST(bullets_hit_a_moving_body_and_fly_straight_once_it_is_gone) {
    rig rig = rig_of((hz_swarm_def){.shape = hz_circle(0.5f), .targets = HZ_ALL_GROUPS});
    hz_body ship = hz_body_create(rig.world, &(hz_body_def){.type = HZ_KINEMATIC,
                                                            .shape = hz_circle(2),
                                                            .position = {0, 60},
                                                            .velocity = {1, 0}});
    hz_swarm_set_homing(rig.world, rig.swarm, (hz_homing){0.2f, .target_body = ship});
    start(rig, compiled("fire ring 12, speed 3"), (hz_emitter_def){0});
    int hits = 0;
    for (int frame = 0; frame < 90; frame++) {
        play(rig, 1);
        hits += hz_world_hits(rig.world).count;
    }
    assert_int_equal(hits, 12);
    hz_body_destroy(rig.world, ship);
    fire(rig, (hz_bullet){{9, 9}, {1, 0}});
    play(rig, 3);
    assert_flies(rig, 0, 0, 1);
    assert_int_equal(
        hz_swarm_set_homing(rig.world, rig.swarm, hz_swarm_homing(rig.world, rig.swarm)), HZ_OK);
    hz_world_destroy(rig.world);
}

TEST(a_bullets_own_homing_takes_the_place_of_its_swarms) {
    rig rig = homing_rig((hz_homing){.turn_rate = 9, .target = {-1e6f, 0}});
    for (int side = 1; side >= -1; side -= 2) {
        start(rig, compiled("fire with { home 9 }"),
              (hz_emitter_def){.target = {0, side * 1e6f}, .transient = true});
    }
    fire(rig, (hz_bullet){.velocity = {1, 0}});
    play(rig, 9);
    assert_flies(rig, 0, 180, 1);
    assert_flies(rig, 1, 90, 1);
    assert_flies(rig, 2, -90, 1);
    hz_world_destroy(rig.world);
}

TEST(bad_homing_is_refused_and_the_old_stays) {
    rig rig = homing_rig((hz_homing){1, {2, 3}});
    const hz_homing bad[] = {{-1}, {NAN}, {1, {INFINITY, 0}}, {1, .target_body = {77}}};
    for (int i = 0; i < 4; i++) {
        assert_int_not_equal(hz_swarm_set_homing(rig.world, rig.swarm, bad[i]), HZ_OK);
    }
    assert_contains(hz_world_error(rig.world)->message, "target_body");
    assert_vec2_near(hz_swarm_homing(rig.world, rig.swarm).target, 2, 3, 0);
    hz_world_destroy(rig.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bullet_turns_as_steering_says_and_keeps_its_speed),
        cmocka_unit_test(a_target_behind_or_at_the_same_place_has_a_definite_answer),
        cmocka_unit_test(bullets_hit_a_moving_body_and_fly_straight_once_it_is_gone),
        cmocka_unit_test(a_bullets_own_homing_takes_the_place_of_its_swarms),
        cmocka_unit_test(bad_homing_is_refused_and_the_old_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
