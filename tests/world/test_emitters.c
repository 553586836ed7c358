// Emitters: what carries them, their targets, their ends, their budgets and their checks.
#include "script_testing.h"

TEST(an_emitter_rides_its_body_and_ends_with_it) {
    rig rig = rig_of((hz_swarm_def){0});
    hz_body boss = hz_body_create(
        rig.world, &(hz_body_def){.type = HZ_STATIC, .position = {10, 20}, .angle = HZ_PI / 2});
    hz_emitter turret = start(
        rig, compiled("speed 5; repeat { fire absolute angle, offset 1, 0; signal shot; wait 1 }"),
        (hz_emitter_def){.body = boss, .position = {3, 0}});
    play(rig, 1);
    assert_vec2_near(bullet_at(rig, 0).position, 10, 24, 1e-5);
    assert_flies(rig, 0, 90, 1);
    assert_true(hz_world_signals(rig.world).items[0].body.id == boss.id);
    assert_vec2_near(hz_emitter_state_of(rig.world, turret).offset, 3, 0, 0);
    assert_vec2_near(hz_body_velocity(rig.world, boss), 0, 0, 0);
    hz_body_destroy(rig.world, boss);
    assert_false(hz_emitter_exists(rig.world, turret));
    play(rig, 3);
    assert_int_equal(fired(rig), 1);
    hz_world_destroy(rig.world);
}

TEST(only_emitters_that_exist_are_counted) {
    show on = played("repeat { fire with { wait 100 }; wait 1 }", 3);
    hz_world *world = on.rig.world;
    hz_body boss = hz_body_create(world, &(hz_body_def){.type = HZ_STATIC});
    start(on.rig, compiled("wait 100"), (hz_emitter_def){.body = boss});
    assert_int_equal(hz_world_counts_of(world).emitters, 2);
    hz_emitter_destroy(world, on.emitter); // whose bullets still run its script
    assert_int_equal(hz_world_counts_of(world).emitters, 1);
    hz_body_destroy(world, boss);
    assert_int_equal(hz_world_counts_of(world).emitters, 0);
    hz_world_destroy(world);
}

TEST(a_script_waits_for_its_disabled_body) {
    rig rig = rig_of((hz_swarm_def){0});
    hz_body boss = hz_body_create(rig.world, &(hz_body_def){.type = HZ_KINEMATIC});
    start(rig, compiled("speed 6 over 6; repeat { fire; wait 2; signal age, age }"),
          (hz_emitter_def){.body = boss});
    play(rig, 2);
    hz_body_disable(rig.world, boss, HZ_FOREVER);
    assert_string_equal(signals_of(rig, 10), "");
    assert_int_equal(fired(rig), 1);
    hz_body_enable(rig.world, boss);
    assert_string_equal(signals_of(rig, 3), "1:age=2 3:age=4");
    assert_vec2_near(hz_body_pose(rig.world, boss).position, 1 + 2 + 3 + 4, 0, 1e-5);
    hz_world_destroy(rig.world);
}

TEST(a_script_that_only_fires_leaves_its_body_to_fall) {
    rig rig = rig_of((hz_swarm_def){0});
    hz_world_set_gravity(rig.world, (hz_vec2){0, 0.01f});
    hz_body bodies[2];
    for (int i = 0; i < 2; i++) {
        bodies[i] = hz_body_create(rig.world,
                                   &(hz_body_def){.shape = hz_circle(1), .position = {9 * i, 0}});
    }
    start(rig, compiled("repeat { fire relative; wait 2 }"), (hz_emitter_def){.body = bodies[0]});
    play(rig, 9);
    assert_vec2_near(hz_body_position(rig.world, bodies[0]), 0,
                     hz_body_position(rig.world, bodies[1]).y, 0);
    assert_flies(rig, 4, 90, 1);
    hz_world_destroy(rig.world);
}

TEST(bullets_run_on_after_their_emitter_and_track_its_target_body) {
    rig rig = rig_of((hz_swarm_def){0});
    hz_body player =
        hz_body_create(rig.world, &(hz_body_def){.type = HZ_KINEMATIC, .velocity = {1, 0}});
    hz_emitter emitter =
        start(rig,
              compiled("fire with { repeat { signal at, target_x + rank; wait 2 } }\n"
                       "wait 3; signal never"),
              (hz_emitter_def){.target_body = player, .rank = 0.5});
    play(rig, 1);
    assert_int_equal(hz_emitter_destroy(rig.world, emitter), HZ_OK);
    assert_int_equal(hz_emitter_destroy(rig.world, emitter), HZ_STALE_HANDLE);
    assert_string_equal(signals_of(rig, 3), "1:at=1.5 3:at=3.5");
    hz_signal last = hz_world_signals(rig.world).items[0];
    assert_true(last.emitter.id == emitter.id);
    assert_int_equal(hz_bullet_index(rig.world, last.bullet), 0);
    hz_body_destroy(rig.world, player);
    assert_string_equal(signals_of(rig, 2), "2:at=3.5");
    hz_world_destroy(rig.world);
}

TEST(what_is_set_reads_back_and_reaches_the_script) {
    show on = played("repeat { signal s, x + target_x + rank + user_data; wait 1 }", 1);
    hz_world *world = on.rig.world;
    hz_body body = add_target(on.rig, hz_circle(1), (hz_vec2){70, 0});
    hz_emitter_set_position(world, on.emitter, (hz_vec2){1000, 0});
    hz_emitter_set_target_body(world, on.emitter, body);
    hz_emitter_set_rank(world, on.emitter, 0.25);
    hz_emitter_set_user_data(world, on.emitter, 3);
    assert_true(state_of(on).target_body.id == body.id && state_of(on).swarm.id == on.rig.swarm.id);
    assert_true(state_of(on).rank == 0.25 && state_of(on).user_data == 3);
    assert_string_equal(signals_of(on.rig, 1), "1:s=1073.25");
    hz_emitter_set_target(world, on.emitter, (hz_vec2){20, 0});
    assert_string_equal(signals_of(on.rig, 1), "1:s=1023.25");
    assert_int_equal(hz_emitter_set_rank(world, on.emitter, NAN), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_emitter_set_target(world, on.emitter, (hz_vec2){INFINITY, 0}),
                     HZ_BAD_ARGUMENT);
    assert_int_equal(hz_emitter_set_position(world, on.emitter, (hz_vec2){0, NAN}),
                     HZ_BAD_ARGUMENT);
    assert_int_equal(hz_emitter_set_target_body(world, on.emitter, (hz_body){0}), HZ_STALE_HANDLE);
    assert_string_equal(signals_of(on.rig, 1), "1:s=1023.25");
    hz_world_destroy(world);
}

static void assert_one_end(rig rig, hz_progress progress) {
    hz_signals signals = hz_world_signals(rig.world);
    assert_int_equal(signals.count, 1);
    assert_string_equal(signals.items[0].name, "");
    assert_int_equal(signals.items[0].progress, progress);
}

TEST(an_emitter_says_once_how_it_ended) {
    show on = played("speed 1; meanwhile { wait 2 }; fire with { wait 1 }", 3);
    assert_one_end(on.rig, HZ_FINISHED);
    play(on.rig, 2);
    assert_int_equal(hz_world_signals(on.rig.world).count, 0);
    assert_vec2_near(state_of(on).position, 5, 0, 0);
    hz_world_destroy(on.rig.world);

    on = played("speed 1; meanwhile { wait 99 }; wait 2; vanish", 3);
    assert_one_end(on.rig, HZ_VANISHED);
    play(on.rig, 2);
    assert_vec2_near(state_of(on).position, 2, 0, 0);
    hz_world_destroy(on.rig.world);
}

TEST(a_transient_emitter_ends_with_its_last_ramp) {
    rig rig = rig_of((hz_swarm_def){0});
    hz_body body = hz_body_create(rig.world, &(hz_body_def){.type = HZ_KINEMATIC});
    hz_emitter emitter =
        start(rig, compiled("speed 3 over 3"), (hz_emitter_def){.body = body, .transient = true});
    play(rig, 3);
    assert_true(hz_emitter_exists(rig.world, emitter));
    play(rig, 1);
    assert_false(hz_emitter_exists(rig.world, emitter));
    assert_vec2_near(hz_body_velocity(rig.world, body), 3, 0, 0);
    hz_world_destroy(rig.world);
}

TEST(emitters_share_a_bullet_and_vanish_removes_it) {
    rig rig = rig_of((hz_swarm_def){0});
    fire(rig, (hz_bullet){.user_data = 4});
    hz_emitter_def def = {.bullet = hz_swarm_bullet_handle(rig.world, rig.swarm, 0)};
    hz_emitter first = start(rig, compiled("repeat { signal a, user_data; wait 2 }"), def);
    hz_emitter second = start(rig, compiled("wait 1; signal b; wait 3; vanish"), def);
    assert_string_equal(signals_of(rig, 2), "1:a=4 2:b=0");
    hz_emitter_destroy(rig.world, first);
    assert_string_equal(signals_of(rig, 3), "");
    assert_one_end(rig, HZ_VANISHED);
    assert_int_equal(live(rig), 0);
    assert_false(hz_emitter_exists(rig.world, second));
    hz_world_destroy(rig.world);
}

TEST(a_routine_starts_with_arguments_and_fires_into_named_swarms) {
    rig rig = rig_of((hz_swarm_def){0});
    hz_swarm big = hz_swarm_create(rig.world, NULL);
    hz_script *script =
        compiled("fire\nroutine burst(n, m) { fire ring n, into big, with { fire ring m } }");
    assert_string_equal(hz_script_swarm_name(script, 0), "big");
    assert_null(hz_script_swarm_name(script, 1));
    start(rig, script,
          (hz_emitter_def){.routine = "burst",
                           .arguments = (double[]){3, 2},
                           .argument_count = 2,
                           .swarms = &(hz_named_swarm){"big", big},
                           .swarm_count = 1});
    play(rig, 2);
    assert_int_equal(hz_swarm_counts_of(rig.world, big).bullets, 3);
    assert_int_equal(live(rig), 6);
    hz_world_destroy(rig.world);
}

TEST(firing_101_bullets_into_a_swarm_of_100_counts_one_refusal) {
    const char *texts[] = {"fire ring 101", "repeat 101 { fire with { wait 9 } }"};
    for (int i = 0; i < 2; i++) {
        rig rig = rig_of((hz_swarm_def){.capacity = 100});
        start(rig, compiled(texts[i]), (hz_emitter_def){0});
        play(rig, 2);
        assert_int_equal(live(rig), 100);
        assert_int_equal(hz_swarm_counts_of(rig.world, rig.swarm).refused, 1);
        hz_world_destroy(rig.world);
    }
}

TEST(bullets_that_multiply_stop_at_the_capacity) {
    show on =
        played("split()\nroutine split() { repeat { fire ring 3, with split(); wait 1 } }", 12);
    assert_int_equal(live(on.rig), 10000);
    hz_world_destroy(on.rig.world);
}

// Beside a healthy emitter, whose bullets go on.
static void assert_stopped(const char *text, hz_status status, const char *message) {
    show on = played("repeat { fire user_data 1; wait 1 }", 0);
    hz_script *script = hz_script_create(&(hz_script_def){text, .name = "boss.hzs"}, NULL);
    hz_swarm swarm = hz_swarm_create(on.rig.world, NULL);
    hz_emitter emitter = start((rig){on.rig.world, swarm}, script, (hz_emitter_def){0});
    int failures = 0;
    for (int frame = 0; frame < 5; frame++) {
        hz_status result = hz_world_step(on.rig.world);
        failures += result != HZ_OK;
        assert_true(result == HZ_OK || result == status);
    }
    assert_int_equal(failures, 1);
    assert_contains(hz_world_error(on.rig.world)->message, message);
    assert_int_equal(hz_emitter_state_of(on.rig.world, emitter).progress, HZ_FAILED);
    assert_int_equal(hz_world_counts_of(on.rig.world).frames, 5);
    assert_int_equal(live(on.rig), 5);
    hz_world_destroy(on.rig.world);
}

TEST(a_script_over_a_budget_is_stopped_and_the_frame_ends) {
    const char *steps = "boss.hzs:2: the script is over its budget of 10000000 steps";
    assert_stopped("wait 1\nrepeat { wait 0 }", HZ_OVER_LIMIT, steps);
    assert_stopped("go()\nroutine go() { go() }", HZ_OVER_LIMIT, steps);
    assert_stopped("\nrepeat { signal s }", HZ_OVER_LIMIT, steps);
    assert_stopped("fire ring 5000, with {\n while 1 {} }", HZ_OVER_LIMIT, steps);
    assert_stopped("go()\nroutine go() { go(); wait 1 }", HZ_OVER_LIMIT,
                   "boss.hzs:2: calls go too deep");
    assert_stopped("repeat { fire }", HZ_OVER_LIMIT,
                   "boss.hzs:1: the script is over its budget of 100000 bullets");
    assert_stopped("fire ring 1e18", HZ_OVER_LIMIT, "budget of 100000 bullets");
    assert_stopped("go()\nroutine go() { meanwhile go() }", HZ_OVER_LIMIT, "the limit is 256");
}

static int count_failed(hz_world *world, const hz_emitter *emitters, int count) {
    int failed = 0;
    for (int i = 0; i < count; i++) {
        failed += hz_emitter_state_of(world, emitters[i]).progress == HZ_FAILED;
    }
    return failed;
}

// It takes far more steps than an emitter is sure of, and its sum shows any that is lost.
static const char *const LONG_SUM = "let sum = 0\n"
                                    "repeat 20000 as i { sum = sum + i; nothing(i) }\n"
                                    "signal sum, sum - 199990000\n"
                                    "routine nothing(i) {}";

TEST(a_crowd_of_runaways_is_stopped_in_one_frame_and_sound_scripts_go_on) {
    const char *const mistakes[] = {"repeat {}", "repeat { fire ring 0; signal s }",
                                    "repeat { fire into none }"};
    for (int kind = 0; kind < 3; kind++) {
        rig rig = rig_of((hz_swarm_def){0});
        hz_named_swarm none = {"none", hz_swarm_create(rig.world, NULL)};
        hz_emitter crowd[1000];
        for (int i = 0; i < 1000; i++) {
            crowd[i] = start(rig, compiled(mistakes[kind]),
                             (hz_emitter_def){.swarms = &none, .swarm_count = 1});
        }
        start(rig, compiled("repeat 100 { fire }"), (hz_emitter_def){0});
        start(rig, compiled(LONG_SUM), (hz_emitter_def){0});
        assert_int_equal(hz_world_step(rig.world), HZ_OVER_LIMIT);
        assert_int_equal(count_failed(rig.world, crowd, 1000), 1000);
        assert_int_equal(fired(rig), 100);
        assert_string_equal(signals_of(rig, 2), "1:sum=0");
        hz_world_destroy(rig.world);
    }
}

TEST(runaways_with_scripts_of_their_own_share_the_frames_budget) {
    rig rig = rig_of((hz_swarm_def){0});
    hz_emitter crowd[5];
    for (int i = 0; i < 5; i++) {
        char text[40];
        (void)snprintf(text, sizeof text, "repeat { wait -%d }", i);
        crowd[i] = start(rig, compiled(text), (hz_emitter_def){0});
    }
    assert_int_equal(hz_world_step(rig.world), HZ_OVER_LIMIT);
    assert_int_equal(count_failed(rig.world, crowd, 5), 3);
    assert_int_equal(hz_world_step(rig.world), HZ_OVER_LIMIT);
    assert_int_equal(count_failed(rig.world, crowd, 5), 5);
    hz_world_destroy(rig.world);
}

TEST(sound_scripts_that_overfill_a_frame_are_put_off_and_lose_nothing) {
    rig rig = rig_of((hz_swarm_def){0});
    for (int i = 0; i < 200; i++) {
        start(rig, compiled(LONG_SUM), (hz_emitter_def){0});
    }
    int sums[3] = {0};
    for (int frame = 0; frame < 3; frame++) {
        play(rig, 1);
        hz_signals signals = hz_world_signals(rig.world);
        for (int i = 0; i < signals.count; i++) {
            sums[frame] += signals.items[i].name[0] != '\0' && signals.items[i].value == 0;
        }
    }
    assert_in_range(sums[0], 1, 199);
    assert_int_equal(sums[0] + sums[1] + sums[2], 200);
    hz_world_destroy(rig.world);
}

TEST(a_value_that_is_not_finite_stops_the_script) {
    assert_stopped("speed 1 / rank", HZ_BAD_ARGUMENT,
                   "boss.hzs:1: the speed is not a finite number");
    assert_stopped("wait 0 / 0", HZ_BAD_ARGUMENT, "the time to wait is not");
    assert_stopped("turn 1 over sqrt(-1)", HZ_BAD_ARGUMENT, "the ramp's time is not");
    assert_stopped("fire absolute 1 / 0", HZ_BAD_ARGUMENT, "the bullet's direction is not");
    assert_stopped("velocity 0, 1e10", HZ_OVER_LIMIT, "the velocity is 1e+10; the limit is 1e+09");
    assert_stopped("fire lifetime -1", HZ_BAD_ARGUMENT, "the lifetime is negative");
    assert_stopped("home -1", HZ_BAD_ARGUMENT, "the homing rate is negative");
    assert_stopped("signal s, 0 % 0", HZ_BAD_ARGUMENT, "the signal's value is not");
}

static bool start_an_emitter(hz_world *world, hz_encounter *encounter, void *context) {
    hz_script *script = compiled("");
    *(int *)context += hz_emitter_create(world, &(hz_emitter_def){script}).id == 0 ? 1 : 1000;
    hz_script_destroy(script);
    return true;
}

TEST(the_contact_hook_cannot_start_an_emitter) {
    rig rig = rig_of((hz_swarm_def){0});
    int refusals = 0;
    hz_world_set_contact_hook(rig.world, (hz_contact_hook){start_an_emitter, &refusals});
    add_target(rig, hz_circle(1), (hz_vec2){0});
    hz_body_create(rig.world, &(hz_body_def){.shape = hz_circle(1), .position = {1.9f, 0}});
    play(rig, 1);
    assert_in_range(refusals, 1, 999);
    hz_world_destroy(rig.world);
}

TEST(a_bad_def_names_its_fault_and_changes_nothing) {
    rig rig = rig_of((hz_swarm_def){0});
    hz_script *fires = compiled("fire"), *named = compiled("routine go(a) { fire into big }");
    hz_script *idle = compiled("");
    hz_body body = add_target(rig, hz_circle(1), (hz_vec2){0});
    fire(rig, (hz_bullet){0});
    hz_bullet_handle bullet = hz_swarm_bullet_handle(rig.world, rig.swarm, 0);
    const struct {
        hz_emitter_def def;
        const char *message;
    } cases[] = {
        {{0}, "script is NULL"},
        {{fires}, "give a swarm"},
        {{fires, .swarm = {77}}, "swarm is a stale handle"},
        {{named}, "fires into 'big'"},
        {{named, "og"}, "routine is 'og'"},
        {{named, "go"}, "go takes 1 argument, not 0"},
        {{named, "go", .argument_count = 1}, "arguments is NULL"},
        {{named, "go", (double[]){NAN}, 1}, "an argument is"},
        {{idle, .body = body, .bullet = bullet}, "give one at most"},
        {{idle, .body = {77}}, "body is a stale handle"},
        {{idle, .body = body, .speed = 1}, "only for a bare emitter"},
        {{idle, .bullet = {rig.swarm, 77}}, "bullet is a stale handle"},
        {{idle, .target_body = {77}}, "target_body is a stale handle"},
        {{idle, .position = {NAN, 0}}, "position"},
        {{idle, .rank = INFINITY}, "rank is inf"},
    };
    uint64_t hash = hz_world_hash(rig.world);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_true(hz_emitter_create(rig.world, &cases[i].def).id == 0);
        assert_contains(hz_world_error(rig.world)->message, cases[i].message);
        assert_true(hz_world_hash(rig.world) == hash);
    }
    assert_true(hz_emitter_create(rig.world, NULL).id == 0 &&
                hz_emitter_create(NULL, NULL).id == 0);
    assert_false(hz_emitter_exists(NULL, (hz_emitter){1}));
    hz_script_destroy(fires);
    hz_script_destroy(named);
    hz_script_destroy(idle);
    hz_world_destroy(rig.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_emitter_rides_its_body_and_ends_with_it),
        cmocka_unit_test(only_emitters_that_exist_are_counted),
        cmocka_unit_test(a_script_waits_for_its_disabled_body),
        cmocka_unit_test(a_script_that_only_fires_leaves_its_body_to_fall),
        cmocka_unit_test(bullets_run_on_after_their_emitter_and_track_its_target_body),
        cmocka_unit_test(what_is_set_reads_back_and_reaches_the_script),
        cmocka_unit_test(an_emitter_says_once_how_it_ended),
        cmocka_unit_test(a_transient_emitter_ends_with_its_last_ramp),
        cmocka_unit_test(emitters_share_a_bullet_and_vanish_removes_it),
        cmocka_unit_test(a_routine_starts_with_arguments_and_fires_into_named_swarms),
        cmocka_unit_test(firing_101_bullets_into_a_swarm_of_100_counts_one_refusal),
        cmocka_unit_test(bullets_that_multiply_stop_at_the_capacity),
        cmocka_unit_test(a_script_over_a_budget_is_stopped_and_the_frame_ends),
        cmocka_unit_test(a_crowd_of_runaways_is_stopped_in_one_frame_and_sound_scripts_go_on),
        cmocka_unit_test(runaways_with_scripts_of_their_own_share_the_frames_budget),
        cmocka_unit_test(sound_scripts_that_overfill_a_frame_are_put_off_and_lose_nothing),
        cmocka_unit_test(a_value_that_is_not_finite_stops_the_script),
        cmocka_unit_test(the_contact_hook_cannot_start_an_emitter),
        cmocka_unit_test(a_bad_def_names_its_fault_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
