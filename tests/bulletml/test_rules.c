// The rules of libbulletml 0.0.6, above all those that Debian's patterns never use. The target is
// straight down from the emitter, which faces it.
#include "world/script_testing.h"

#include <hazumi/bulletml.h>

#define TOP(commands) "<action label='top'>" commands "</action>"
#define WAIT(frames) "<wait>" #frames "</wait>"
#define FIRE(parts) "<fire>" parts "<bullet/></fire>"
#define DIRECTION(type, value) "<direction type='" #type "'>" #value "</direction>"
#define SPEED(type, value) "<speed type='" #type "'>" #value "</speed>"
#define TURN(type, value, term)                                                                    \
    "<changeDirection>" DIRECTION(type, value) "<term>" #term "</term></changeDirection>"
#define PACE(type, value, term)                                                                    \
    "<changeSpeed>" SPEED(type, value) "<term>" #term "</term></changeSpeed>"

// BulletML's directions start from up.
#define assert_shot(on, index, direction, speed)                                                   \
    assert_flies((on).rig, index, (direction)-90, speed)

static hz_script *bulletml(const char *type, const char *body, hz_bulletml_def def) {
    char text[2000];
    (void)snprintf(text, sizeof text, "<bulletml type='%s'>%s</bulletml>", type, body);
    def.text = text;
    hz_error error = {0};
    hz_script *script = hz_bulletml_compile(&def, &error);
    if (!script) {
        fail_msg("%s", error.message);
    }
    return script;
}

static show typed(const char *type, const char *body, int frames) {
    show on = show_of(bulletml(type, body, (hz_bulletml_def){0}));
    play(on.rig, frames);
    return on;
}

static show after(const char *body, int frames) {
    return typed("vertical", body, frames);
}

static void end(show on) {
    hz_world_destroy(on.rig.world);
}

static int fired_after(const char *body, int frames) {
    show on = after(body, frames);
    int count = fired(on.rig);
    end(on);
    return count;
}

static hz_emitter_state emitter_after(const char *body, int frames) {
    show on = after(body, frames);
    hz_emitter_state state = state_of(on);
    end(on);
    return state;
}

#define REPEAT(times) "<repeat><times>" #times "</times><action>" FIRE("") "</action></repeat>"

TEST(repeat_runs_at_least_once) {
    assert_int_equal(fired_after(TOP(REPEAT(0)), 1), 1);
    assert_int_equal(fired_after(TOP(REPEAT(-4)), 1), 1);
    assert_int_equal(fired_after(TOP(REPEAT(2.99)), 1), 2);
}

TEST(wait_0_is_no_pause_and_no_fraction_is_carried) {
    assert_int_equal(fired_after(TOP(WAIT(0) WAIT(-3) WAIT(0.9) WAIT(0.9) FIRE("")), 1), 1);
    assert_int_equal(fired_after(TOP(WAIT(1.9) WAIT(1.9) FIRE("")), 2), 0);
    assert_int_equal(fired_after(TOP(WAIT(1.9) WAIT(1.9) FIRE("")), 3), 1);
}

TEST(commands_after_vanish_run_up_to_the_next_pause) {
    const char *body = TOP(PACE(absolute, 2, 1) WAIT(2) "<vanish/>" FIRE("") WAIT(1) FIRE(
        "")) "<action label='top2'>" WAIT(2) FIRE("") WAIT(1) FIRE("") "</action>";
    assert_int_equal(fired_after(body, 9), 2);
    assert_vec2_near(emitter_after(body, 9).position, 0, 2, 0);

    show on = after(TOP("<fire><bullet><action><vanish/>" FIRE("") "</action></bullet></fire>"), 2);
    assert_int_equal(fired(on.rig), 2);
    assert_int_equal(live(on.rig), 1);
    assert_vec2_near(bullet_at(on.rig, 0).position, 0, 0, 0);
    end(on);
}

TEST(a_parameter_that_was_not_passed_is_1) {
    show on = after(
        TOP(FIRE(SPEED(
            absolute,
            $1 + $99999999999)) "<actionRef "
                                "label='a'><param>7</param></"
                                "actionRef>") "<action "
                                              "label='a'>" FIRE(SPEED(
                                                  absolute,
                                                  $1 + $2)) "<fireRef "
                                                            "label='a'/"
                                                            "></action>"
                                                            "<fire "
                                                            "label='a'"
                                                            ">" SPEED(absolute,
                                                                      $1 * 3) "<bullet/></fire>",
        1);
    assert_shot(on, 0, 180, 2);
    assert_shot(on, 1, 180, 8);
    assert_shot(on, 2, 180, 3);
    end(on);
}

TEST(a_sequence_with_no_base_ignores_its_value) {
    show on =
        after(TOP(FIRE(DIRECTION(sequence, 30) SPEED(sequence, 5))
                      FIRE(DIRECTION(sequence, 30) SPEED(sequence, 5)) "<fire>" DIRECTION(
                          absolute,
                          10) "<bullet>" DIRECTION(sequence,
                                                   5) "</bullet></fire>" FIRE(SPEED(sequence, 1))),
              1);
    assert_shot(on, 0, 180, 1);
    assert_shot(on, 1, 210, 6);
    assert_shot(on, 2, 15, 1);
    assert_shot(on, 3, 180, 2);
    end(on);
}

TEST(a_ramps_goal_is_the_base_of_a_sequence_unless_it_is_one) {
    show on =
        after(TOP(TURN(absolute, 40, 9) PACE(absolute, 3, 9)
                      FIRE(DIRECTION(sequence, 1) SPEED(sequence, 1)) TURN(sequence, 7, 9)
                          PACE(sequence, 7, 9) FIRE(DIRECTION(sequence, 1) SPEED(sequence, 1))),
              1);
    assert_shot(on, 0, 41, 4);
    assert_shot(on, 1, 42, 5);
    end(on);
}

TEST(a_ramp_starts_in_the_next_frame_whatever_its_term) {
    assert_vec2_near(emitter_after(TOP(PACE(absolute, 4, 4)), 6).position, 0, 1 + 2 + 3 + 4 + 4, 0);
    assert_vec2_near(emitter_after(TOP(PACE(absolute, 4, 0)), 2).position, 0, 4, 0);
    assert_vec2_near(emitter_after(TOP(PACE(sequence, 2, 2.9)), 4).position, 0, 2 + 4 + 4, 0);
    assert_vec2_near(emitter_after(TOP(PACE(sequence, 2, 0)), 4).position, 0, 0, 0);
}

// From facing down, half way through the turn.
static double direction_midway(const char *body) {
    return emitter_after(body, 2).direction / DEGREE + 90;
}

TEST(a_turn_goes_the_shorter_way_and_a_half_turn_against_its_sign) {
    assert_near(direction_midway(TOP(TURN(relative, 270, 2))), 135, 1e-4);
    assert_near(direction_midway(TOP(TURN(absolute, 360, 2))), 90, 1e-4);
    assert_near(fmod(direction_midway(TOP(TURN(absolute, 0, 2))) + 360, 360), 270, 1e-4);
}

TEST(accel_adds_a_velocity_that_stays_and_is_not_inherited) {
    show on = after(TOP("<accel><term>2</term><horizontal>4</horizontal></accel>" WAIT(
                        3) "<accel><vertical "
                           "type='sequence'>1</"
                           "vertical><term>1</"
                           "term></accel>" FIRE(DIRECTION(relative, 0) SPEED(relative, 1))),
                    5);
    assert_vec2_near(state_of(on).position, 2 + 4 + 4 + 4, 1, 0);
    assert_shot(on, 0, 180, 1);
    end(on);
}

TEST(a_horizontal_pattern_turns_absolute_directions_and_accel) {
    show on = typed(
        "horizontal",
        TOP(FIRE(DIRECTION(absolute, 100)) FIRE(DIRECTION(
            aim,
            5)) "<accel><horizontal>2</horizontal><vertical>3</vertical><term>1</term></accel>"),
        2);
    assert_shot(on, 0, 10, 1);
    assert_shot(on, 1, 185, 1);
    assert_vec2_near(state_of(on).position, 3, -2, 0);
    end(on);
}

TEST(each_top_action_has_ramps_of_its_own) {
    const char *body = TOP(PACE(absolute, 10, 10)) "<action label='top2'>" PACE(
        absolute, -2, 2) "</action>"
                         "<action label='Top3'><vanish/></action>";
    assert_vec2_near(emitter_after(body, 5).position, 0, -1 - 2 + 3 + 4, 1e-6);
}

TEST(a_bullets_actions_run_in_turn_and_references_last) {
    const char *body = TOP("<fire><bullet><actionRef label='a'/><action>" FIRE(SPEED(
        absolute, 2)) "</action></bullet></fire>") "<action label='a'>" FIRE(SPEED(absolute, 3))
        WAIT(2) FIRE("") "</action>";
    const int counts[] = {1, 2, 3, 4};
    for (int frame = 1; frame <= 4; frame++) {
        assert_int_equal(fired_after(body, frame), counts[frame - 1]);
    }
    show on = after(body, 3);
    assert_shot(on, 1, 180, 2);
    assert_shot(on, 2, 180, 3);
    end(on);
}

TEST(labels_have_three_spaces_and_the_later_counts) {
    show on =
        after("<bullet label='x'><speed>5</speed></bullet><action "
              "label='x'><vanish/></action>" TOP("<fire><bulletRef "
                                                 "label='x'/></fire><fire><bullet "
                                                 "label='y'/></fire>") "<bullet "
                                                                       "label='x'><speed>6</"
                                                                       "speed></bullet><bullet "
                                                                       "label='y'><speed>7</"
                                                                       "speed></bullet>",
              1);
    assert_shot(on, 0, 180, 6);
    assert_shot(on, 1, 180, 1);
    end(on);
}

TEST(a_bullet_fires_itself_with_a_growing_parameter) {
    show on =
        after(TOP("<fire><bulletRef "
                  "label='b'><param>90</param><param>1</param></bulletRef></fire>") "<bullet "
                                                                                    "label='b'"
                                                                                    ">" DIRECTION(
                                                                                        absolute,
                                                                                        $1) "<spe"
                                                                                            "ed>$"
                                                                                            "2</"
                                                                                            "spee"
                                                                                            "d><"
                                                                                            "acti"
                                                                                            "on>"
                                                                                            "<fir"
                                                                                            "e><"
                                                                                            "bull"
                                                                                            "etRe"
                                                                                            "f "
                                                                                            "labe"
                                                                                            "l='"
                                                                                            "b'><"
                                                                                            "para"
                                                                                            "m>$"
                                                                                            "1</"
                                                                                            "para"
                                                                                            "m><"
                                                                                            "para"
                                                                                            "m>$"
                                                                                            "2*1."
                                                                                            "2</"
                                                                                            "para"
                                                                                            "m></"
                                                                                            "bull"
                                                                                            "etRe"
                                                                                            "f></"
                                                                                            "fire"
                                                                                            ">"
                                                                                            "</"
                                                                                            "acti"
                                                                                            "on><"
                                                                                            "/bul"
                                                                                            "let"
                                                                                            ">",
              10);
    assert_int_equal(live(on.rig), 10);
    for (int i = 0; i < 10; i++) {
        assert_shot(on, i, 90, pow(1.2, i));
    }
    end(on);
}

TEST(an_action_that_ends_by_calling_itself_runs_for_ever) {
    assert_int_equal(fired_after(TOP(FIRE("") WAIT(1) "<actionRef label='top'/>"), 9000), 9000);
    show on = after(TOP("<actionRef label='top'/>"), 0);
    assert_int_equal(hz_world_step(on.rig.world), HZ_OVER_LIMIT);
    assert_contains(hz_world_error(on.rig.world)->message,
                    "BulletML:1: the script is over its budget");
    end(on);
}

TEST(a_world_in_metres_and_seconds_with_y_up_gets_the_same_picture) {
    const char *body = TOP(
        TURN(aim, 40, 3) PACE(relative, 2, 4) WAIT(5) "<fire>" DIRECTION(relative, 25)
            SPEED(relative, 1) "<bullet><action>" TURN(
                sequence, 3,
                9) "<accel><horizontal>1</horizontal><vertical>2</vertical><term>4</term></accel>"
                   "</action></bullet></fire>");
    show pixels = after(body, 20);
    rig metres = rig_of((hz_swarm_def){0});
    hz_world_set_frame_time(metres.world, 1.0f / 60);
    start(metres, bulletml("none", body, (hz_bulletml_def){.speed = 0.6, .y_up = true}),
          (hz_emitter_def){.target = {0, -1}});
    play(metres, 20);
    hz_vec2 expected = bullet_at(pixels.rig, 0).position;
    assert_vec2_near(bullet_at(metres, 0).position, expected.x / 100, -expected.y / 100, 1e-5);
    hz_world_destroy(metres.world);
    end(pixels);
}

TEST(a_label_may_choose_a_swarm) {
    rig rig = rig_of((hz_swarm_def){0});
    hz_swarm reds = hz_swarm_create(rig.world, NULL);
    const char *body =
        TOP("<fire><bullet label='red'/></fire><fire><bullet label='blue'/></fire>" FIRE(""));
    start(rig, bulletml("none", body, (hz_bulletml_def){0}),
          (hz_emitter_def){.swarms = &(hz_named_swarm){"red", reds}, .swarm_count = 1});
    play(rig, 1);
    assert_int_equal(hz_swarm_counts_of(rig.world, reds).bullets, 1);
    assert_int_equal(live(rig), 2);
    hz_world_destroy(rig.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repeat_runs_at_least_once),
        cmocka_unit_test(wait_0_is_no_pause_and_no_fraction_is_carried),
        cmocka_unit_test(commands_after_vanish_run_up_to_the_next_pause),
        cmocka_unit_test(a_parameter_that_was_not_passed_is_1),
        cmocka_unit_test(a_sequence_with_no_base_ignores_its_value),
        cmocka_unit_test(a_ramps_goal_is_the_base_of_a_sequence_unless_it_is_one),
        cmocka_unit_test(a_ramp_starts_in_the_next_frame_whatever_its_term),
        cmocka_unit_test(a_turn_goes_the_shorter_way_and_a_half_turn_against_its_sign),
        cmocka_unit_test(accel_adds_a_velocity_that_stays_and_is_not_inherited),
        cmocka_unit_test(a_horizontal_pattern_turns_absolute_directions_and_accel),
        cmocka_unit_test(each_top_action_has_ramps_of_its_own),
        cmocka_unit_test(a_bullets_actions_run_in_turn_and_references_last),
        cmocka_unit_test(labels_have_three_spaces_and_the_later_counts),
        cmocka_unit_test(a_bullet_fires_itself_with_a_growing_parameter),
        cmocka_unit_test(an_action_that_ends_by_calling_itself_runs_for_ever),
        cmocka_unit_test(a_world_in_metres_and_seconds_with_y_up_gets_the_same_picture),
        cmocka_unit_test(a_label_may_choose_a_swarm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
