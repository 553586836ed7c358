// Part of test_fragments.c: patterns, steering, scripts and BulletML.

TEST(the_enemy_sets_out_to_the_left) {
#include "patterns_1.inc"
    assert_near(enemy.position[0], 280, 0);
}

TEST(the_lift_waits_while_it_is_paused) {
    hz_pattern *ride = hz_pattern_parse("(0,2,60)", NULL);
#include "patterns_2.inc"
    hz_pattern_destroy(ride);
    play(10);
    cursor.paused = false;
    hz_body_set_cursor(world, lift, 0, &cursor);
    play(30);
    assert_vec2_near(hz_body_position(world, lift), 0, 1, 1e-4);
}

TEST(the_ring_shares_one_pattern) {
    hz_swarm swarm = swarm_of_circles(1, 1);
    hz_pattern *wave = hz_pattern_parse("(6,10),(0,10)", NULL);
    hz_bullet ring[36];
    for (int i = 0; i < 36; i++) {
        ring[i] = (hz_bullet){.velocity = hz_vec2_from_angle((float)i * HZ_PI / 18)};
    }
#include "patterns_3.inc"
    hz_pattern_destroy(wave);
    play(40);
    for (int i = 0; i < 36; i++) {
        assert_near(hz_vec2_length(hz_swarm_bullet(world, swarm, i).position), 2, 1e-4);
    }
}

// The shot meets the ship after 10 s, by a triangle of sides 30, 40 and 50.
TEST(the_turret_fires_once_it_has_turned) {
    hz_vec2 turret = {0, 0}, ship = {40, 0}, ship_velocity = {0, 3};
    float shot_speed = 5;
    double heading = 0;
    int frames = 0;
    for (; calls == 0 && frames < 100; frames++) {
#include "steering_1.inc"
    }
    assert_near(heading, atan2(3, 4), 1e-6);
    assert_int_equal(frames, (int)ceil(atan2(3, 4) / 0.05));
}

TEST(the_body_turns_by_its_velocity) {
    hz_body body = place(HZ_KINEMATIC, hz_box(2, 1), 0, 0, 1);
    hz_vec2 target = {0, 9};
#include "steering_2.inc"
    play(1);
    assert_near(hz_body_angle(world, body), 0.05, 1e-6);
}

TEST(the_boss_fires_and_signals) {
    const char *text = "fire ring 8; signal phase, rank; wait 9";
    hz_body ship = place(HZ_KINEMATIC, hz_circle(1), 0, 0, 1);
    hz_body player = place(HZ_KINEMATIC, hz_circle(1), 0, -9, 1);
    hz_swarm shots = swarm_of_circles(1, 1);
#include "scripts_1.inc"
    assert_int_equal(hz_emitter_state_of(world, boss).progress, HZ_RUNNING);
    assert_int_equal(hz_world_counts_of(world).bullets, 8);
    assert_int_equal(signals.count, 1);
    assert_near(signals.items[0].value, 0.5, 0);
}

TEST(bulletml_fires_at_the_player) {
    const char *bytes = "<bulletml><action label='top'><fire><bullet/></fire></action></bulletml>";
    size_t size = strlen(bytes);
    hz_body player = place(HZ_KINEMATIC, hz_circle(1), 30, 40, 1);
    hz_swarm shots = swarm_of_circles(1, 1);
#include "bulletml_1.inc"
    play(1);
    assert_vec2_near(hz_swarm_bullet(world, shots, 0).velocity, 0.6, 0.8, 1e-5);
}

#define MOTION_TESTS                                                                               \
    IN_A_WORLD(the_enemy_sets_out_to_the_left), IN_A_WORLD(the_lift_waits_while_it_is_paused),     \
        IN_A_WORLD(the_ring_shares_one_pattern), IN_A_WORLD(the_turret_fires_once_it_has_turned),  \
        IN_A_WORLD(the_body_turns_by_its_velocity), IN_A_WORLD(the_boss_fires_and_signals),        \
        IN_A_WORLD(bulletml_fires_at_the_player)
