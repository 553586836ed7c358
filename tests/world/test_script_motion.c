// How scripts move things and fire, against sums worked out by hand or in doubles.
#include "script_testing.h"

// Plays the same commands on a bare emitter, a body and a bullet, which start at rest at the
// origin, and checks that all three are then at one place, with one velocity.
static void assert_motion(const char *text, int frames, hz_vec2 position, hz_vec2 velocity) {
    rig rig = rig_of((hz_swarm_def){0});
    hz_body body = hz_body_create(rig.world, &(hz_body_def){.type = HZ_KINEMATIC});
    fire(rig, (hz_bullet){0});
    hz_emitter_def defs[] = {
        {0}, {.body = body}, {.bullet = hz_swarm_bullet_handle(rig.world, rig.swarm, 0)}};
    hz_emitter emitters[3];
    for (int i = 0; i < 3; i++) {
        defs[i].target = (hz_vec2){0, 100};
        emitters[i] = start(rig, compiled(text), defs[i]);
    }
    play(rig, frames);
    for (int i = 0; i < 3; i++) {
        hz_emitter_state state = hz_emitter_state_of(rig.world, emitters[i]);
        assert_vec2_near(state.position, position.x, position.y, 2e-3);
        assert_vec2_near(state.velocity, velocity.x, velocity.y, 1e-4);
    }
    assert_vec2_near(hz_body_position(rig.world, body), position.x, position.y, 2e-3);
    assert_vec2_near(bullet_at(rig, 0).position, position.x, position.y, 2e-3);
    hz_world_destroy(rig.world);
}

#define V(x, y) ((hz_vec2){x, y})

TEST(a_change_with_no_ramp_holds_in_that_frames_move) {
    assert_motion("speed 2; direction 90deg", 3, V(0, 6), V(0, 2));
    assert_motion("direction 180deg; wait 1; speed -2", 3, V(4, 0), V(2, 0));
    assert_motion("velocity 3, 4; wait 1; speed 10", 2, V(9, 12), V(6, 8));
    assert_motion("velocity 0, -1; wait 1; velocity 0, 0; wait 1; speed 2", 3, V(0, -3), V(0, -2));
}

TEST(a_ramp_takes_the_next_frames_and_outlives_the_script) {
    assert_motion("speed 4 over 4", 3, V(0 + 1 + 2, 0), V(2, 0));
    assert_motion("speed 4 over 4.9", 7, V(0 + 1 + 2 + 3 + 4 + 4 + 4, 0), V(4, 0));
    assert_motion("speed 8 over 8; wait 2; speed 0 over 2", 9, V(1 + 2 + 1, 0), V(0, 0));
    assert_motion("speed 8 over 8; wait 2; speed 5", 4, V(1 + 5 + 5, 0), V(5, 0));
    assert_motion("speed 1e9 over 1e9", 4, V(6, 0), V(3, 0));
}

TEST(a_turn_walks_a_regular_polygon_and_a_direction_goes_the_shorter_way) {
    assert_motion("speed 1; turn 720deg over 48", 48, V(0, 0),
                  V(cos(15 * DEGREE), -sin(15 * DEGREE)));
    assert_motion("speed 1; turn 270deg over 3", 4, V(0, 0), V(0, -1));
    assert_motion("speed 1; direction 270deg over 2", 3, V(1 + sqrt(0.5), -1 - sqrt(0.5)),
                  V(0, -1));
}

TEST(an_acceleration_gives_the_discrete_parabola) {
    assert_motion("velocity 3, -10; acceleration 0, 2", 10, V(30, -100 + 2 * 45), V(3, 10));
    assert_motion("acceleration 3, 0 over 3", 5, V(0 + 0 + 1 + 3 + 6, 0), V(9, 0));
    assert_motion("acceleration 0, 1; wait 3; acceleration 0, 0; turn -90deg", 5, V(6, 3), V(3, 0));
}

TEST(move_arrives_and_stops) {
    assert_motion("move to 30, -12 over 6", 3, V(15, -6), V(5, -2));
    assert_motion("move to 30, -12 over 6; move to x, 0 over 0", 20, V(30, 0), V(0, 0));
}

TEST(move_arrives_despite_an_acceleration_and_slow_motion) {
    show on = played("acceleration 0, 0.5; move to 30, -12 over 20", 8);
    hz_world_set_frame_time(on.rig.world, 0.25f);
    play(on.rig, 12);
    assert_vec2_near(state_of(on).position, 30, -12, 1e-5);
    hz_world_destroy(on.rig.world);
}

TEST(follow_plays_a_pattern_once) {
    const char *hook = "follow (-40,0,3),(40,40,3),(40,0,3)";
    const hz_vec2 visited[] = {{-40, 0}, {-80, 0},  {-120, 0}, {-80, 40}, {-40, 80},
                               {0, 120}, {40, 120}, {80, 120}, {120, 120}};
    for (int i = 0; i < 9; i++) {
        assert_motion(hook, i + 1, visited[i], V(i < 3 ? -40 : 40, i / 3 == 1 ? 40 : 0));
    }
    assert_motion(hook, 12, V(120, 120), V(0, 0));
    assert_motion("repeat { follow (1,2,2),\n(3,0,1) scaled -1, 2\n}", 6, V(-10, 16), V(-3, 0));
    assert_motion("follow (1,1,2); speed 1", 3, V(2 + sqrt(0.5), 2 + sqrt(0.5)),
                  V(sqrt(0.5), sqrt(0.5)));
    assert_motion("follow acceleration (1,0,2) scaled 2", 4, V(0 + 2 + 4 + 4, 0), V(4, 0));
    assert_motion("direction 90deg; follow (3,1,2) scaled 1, 2 turned direction", 2, V(-4, 6),
                  V(-2, 3));
    assert_motion("follow position (5,6,2),(7,1,1)", 2, V(5, 6), V(0, 0));
    assert_motion("follow position (5,6,2),(7,1,1)", 3, V(7, 1), V(2, -5));
    assert_motion("move to 10, 20 over 1; follow position (5,6,2),(7,1,1) turned 90deg from x, y",
                  4, V(9, 27), V(5, 2));
    assert_motion("follow speed (1,2),(5,1)", 4, V(12, 0), V(5, 0));
    assert_motion("speed 1; follow direction (0,1),(90,2) scaled 1deg", 3, V(1, 2), V(0, 1));
}

TEST(a_pattern_may_be_given_by_name) {
    hz_pattern *swoop = hz_pattern_parse("(2,1,4)", NULL);
    hz_script_def def = {"follow swoop", .patterns = &(hz_named_pattern){"swoop", swoop},
                         .pattern_count = 1};
    hz_script *script = hz_script_create(&def, NULL);
    hz_pattern_destroy(swoop);
    show on = show_of(script);
    play(on.rig, 9);
    assert_vec2_near(state_of(on).position, 8, 4, 0);
    hz_world_destroy(on.rig.world);
}

TEST(home_turns_at_its_rate_until_it_is_ended) {
    double x = 0, y = 0;
    for (int degrees = 0; degrees <= 30; degrees += 10) {
        x += cos(degrees * DEGREE);
        y += sin(degrees * DEGREE);
    }
    hz_vec2 last = {cos(30 * DEGREE), sin(30 * DEGREE)};
    assert_motion("speed 1; home 10deg", 4, V(x, y), last);
    assert_motion("speed 1; home 10deg; wait 3; home 0", 5, V(x + last.x, y + last.y), last);
}

TEST(speeds_are_per_unit_of_time_and_durations_are_frames) {
    show on = played("move to 3, 0 over 30; speed 6; wait 10; speed 0", 0);
    hz_world_set_frame_time(on.rig.world, 1.0f / 60);
    play(on.rig, 60);
    assert_vec2_near(state_of(on).position, 4, 0, 1e-5);
    hz_world_destroy(on.rig.world);
}

TEST(a_bullet_appears_where_its_parent_stood_and_moves_in_the_next_frame) {
    show on =
        played("velocity 5, 0; wait 1; fire absolute 90deg, speed 2, with { signal ran, y }", 2);
    assert_vec2_near(bullet_at(on.rig, 0).position, 5, 0, 0);
    assert_string_equal(signals_of(on.rig, 1), "1:ran=0");
    assert_vec2_near(bullet_at(on.rig, 0).position, 5, 2, 0);
    hz_world_destroy(on.rig.world);
}

TEST(directions_are_aimed_absolute_relative_or_in_sequence) {
    show on = played("direction 20deg; speed 3\n"
                     "fire sequence 1deg, speed sequence 1\n"
                     "fire\n"
                     "fire aimed -15deg, speed 2\n"
                     "fire sequence 10deg, speed sequence 0.5\n"
                     "fire absolute 200deg, speed relative -1\n"
                     "fire relative 5deg,\n speed -1\n"
                     "meanwhile { fire sequence 2deg }",
                     1);
    const double expected[][2] = {{21, 4},  {90, 1},  {75, 2}, {85, 2.5},
                                  {200, 2}, {25, -1}, {22, 1}};
    assert_int_equal(live(on.rig), 7);
    for (int i = 0; i < 7; i++) {
        assert_flies(on.rig, i, expected[i][0], expected[i][1]);
    }
    hz_world_destroy(on.rig.world);
}

TEST(rings_and_fans_are_even) {
    show on = played("fire ring 5, absolute 10deg, radius 7, offset 1, 2, user_data 9, lifetime 3\n"
                     "fire fan 4, spread 60deg; fire fan 1, spread 60deg; fire ring 0.9",
                     1);
    assert_int_equal(live(on.rig), 10);
    for (int i = 0; i < 5; i++) {
        double degrees = 10 + 72 * i;
        assert_flies(on.rig, i, degrees, 1);
        assert_vec2_near(bullet_at(on.rig, i).position, 1 + 7 * cos(degrees * DEGREE),
                         2 + 7 * sin(degrees * DEGREE), 1e-5);
        assert_int_equal(bullet_at(on.rig, i).user_data, 9);
        assert_flies(on.rig, 5 + i, i < 4 ? 60 + 20 * i : 90, 1);
    }
    play(on.rig, 3);
    assert_int_equal(live(on.rig), 5);
    hz_world_destroy(on.rig.world);
}

TEST(a_bullet_at_rest_keeps_its_direction) {
    show on = played("fire absolute 30deg, speed 0, with { wait 3; speed 2 over 2 }", 9);
    assert_flies(on.rig, 0, 30, 2);
    hz_world_destroy(on.rig.world);
}

TEST(a_turn_goes_on_from_a_bounce) {
    rig rig = rig_of((hz_swarm_def){.arena = {{-100, -100}, {5, 100}}, .edge = HZ_EDGE_BOUNCE});
    start(rig, compiled("fire absolute 0, speed 2, with { turn 10deg over 10 }"),
          (hz_emitter_def){0});
    play(rig, 20); // it meets the wall at 2 degrees, leaves at 178, and has 8 still to turn
    assert_flies(rig, 0, 186, 2);
    hz_world_destroy(rig.world);
}

TEST(a_led_shot_meets_a_moving_target) {
    rig rig = rig_of((hz_swarm_def){0});
    hz_body runner = hz_body_create(
        rig.world, &(hz_body_def){.type = HZ_KINEMATIC, .position = {0, 40}, .velocity = {3, 0}});
    start(rig, compiled("fire absolute lead(5), speed 5"), (hz_emitter_def){.target_body = runner});
    play(rig, 1);
    assert_vec2_near(bullet_at(rig, 0).velocity, 3, 4, 1e-5);
    hz_world_destroy(rig.world);
}

// The three ways to be steered share no arithmetic between the lanes and the scalar code.
TEST(random_steering_is_the_same_on_bullets_and_emitters) {
    static const char *const commands[] = {
        "speed %g over %d",           "turn %g over %d",
        "direction %g over %d",       "velocity %g, 1; wait %d",
        "home abs(%g) / 50; wait %d", "acceleration %g / 40, 0.02 over %d",
        "speed %g; wait %d",          "wait abs(%g) + %d"};
    hz_random random = {11};
    for (int round = 0; round < 200; round++) {
        char text[800];
        int size = snprintf(text, sizeof text, "speed 1; wait 1\n");
        for (int i = 0; i < 10; i++) {
            const char *command = commands[hz_random_int(&random, 0, 7)];
            double value = hz_random_float(&random, -5, 5);
            size += snprintf(text + size, 60, command, value, hz_random_int(&random, 0, 9));
            size += snprintf(text + size, 2, "\n");
        }
        rig rig = rig_of((hz_swarm_def){0});
        fire(rig, (hz_bullet){0});
        hz_emitter_def def = {.target = {900, 700}};
        hz_emitter bare = start(rig, compiled(text), def);
        def.bullet = hz_swarm_bullet_handle(rig.world, rig.swarm, 0);
        start(rig, compiled(text), def);
        play(rig, 40);
        hz_vec2 expected = hz_emitter_state_of(rig.world, bare).position;
        assert_vec2_near(bullet_at(rig, 0).position, expected.x, expected.y, 0.005);
        hz_world_destroy(rig.world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_with_no_ramp_holds_in_that_frames_move),
        cmocka_unit_test(a_ramp_takes_the_next_frames_and_outlives_the_script),
        cmocka_unit_test(a_turn_walks_a_regular_polygon_and_a_direction_goes_the_shorter_way),
        cmocka_unit_test(an_acceleration_gives_the_discrete_parabola),
        cmocka_unit_test(move_arrives_and_stops),
        cmocka_unit_test(move_arrives_despite_an_acceleration_and_slow_motion),
        cmocka_unit_test(follow_plays_a_pattern_once),
        cmocka_unit_test(a_pattern_may_be_given_by_name),
        cmocka_unit_test(home_turns_at_its_rate_until_it_is_ended),
        cmocka_unit_test(speeds_are_per_unit_of_time_and_durations_are_frames),
        cmocka_unit_test(a_bullet_appears_where_its_parent_stood_and_moves_in_the_next_frame),
        cmocka_unit_test(directions_are_aimed_absolute_relative_or_in_sequence),
        cmocka_unit_test(rings_and_fans_are_even),
        cmocka_unit_test(a_bullet_at_rest_keeps_its_direction),
        cmocka_unit_test(a_turn_goes_on_from_a_bounce),
        cmocka_unit_test(a_led_shot_meets_a_moving_target),
        cmocka_unit_test(random_steering_is_the_same_on_bullets_and_emitters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
