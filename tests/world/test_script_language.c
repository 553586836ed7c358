// A script's values and flow of control, seen through its signals.
#include "script_testing.h"

#include <stdlib.h>

static void assert_signals(const char *text, int frames, const char *expected) {
    show on = played(text, 0);
    assert_string_equal(signals_of(on.rig, frames), expected);
    hz_world_destroy(on.rig.world);
}

static double value_of(const char *expression) {
    char text[200];
    (void)snprintf(text, sizeof text, "signal value, %s", expression);
    show on = played(text, 1);
    double value = hz_world_signals(on.rig.world).items[0].value;
    hz_world_destroy(on.rig.world);
    return value;
}

// C reads these as the script does.
#define assert_like_c(expression) assert_near(value_of(#expression), expression, 0)

TEST(arithmetic_is_that_of_doubles) {
    assert_like_c(1 + 2 * 3 - 4);
    assert_like_c(10 - 3 - 2);
    assert_like_c(1. / 3 / 7);
    assert_like_c(0.1 + 0.2);
    assert_like_c(16777217. + 1e-3);
    assert_like_c(-(2 + .5) * -4 - +1);
    assert_like_c((1 < 2) + (2 <= 2) * 2 + (3 > 3) * 4 + (3 >= 4) * 8 + (1 == 1) * 16 + (1 != 1));
    assert_like_c(floor(-2.5) + sqrt(2.) + abs(-3));
    assert_near(value_of("-7 % 3"), 2, 0);
    assert_near(value_of("7.5 % -2"), -0.5, 0);
    assert_near(value_of("min(3, 4) * 10 + max(3, 4)"), 34, 0);
    assert_near(value_of("wrap(725, 0, 360) + wrap(-1, 0, 10) + wrap(10, 0, 10)"), 24, 0);
    assert_near(value_of("sin(30deg) + cos(pi) + pow(2, 10) + atan2(1, 1) / 45°"), 1024.5, 1e-12);
    assert_near(value_of("not 1 == 2 and 0 or 5"), 1, 0);
    assert_near(value_of("1 and not 1 ~= 2"), 0, 0);
}

TEST(values_tell_of_the_object_and_its_target) {
    rig rig = rig_of((hz_swarm_def){0});
    const char *text = "wait 2; signal a, x * 1000 + y; signal b, distance; signal c, aim / 1deg\n"
                       "signal d, speed + rank + user_data; signal e, age; signal f, target_y";
    start(rig, compiled(text),
          (hz_emitter_def){
              .position = {1, 5}, .speed = 3, .target = {7, -5}, .rank = 0.25, .user_data = 70});
    assert_string_equal(signals_of(rig, 3), "3:a=7005 3:b=10 3:c=-90 3:d=73.25 3:e=2 3:f=-5");
    hz_world_destroy(rig.world);
}

TEST(a_wait_is_cut_to_whole_frames) {
    assert_signals("signal a; wait 2.9; signal b; wait 0.9; wait -5; signal c; wait 1; signal d", 9,
                   "1:a=0 3:b=0 3:c=0 4:d=0");
    assert_signals("wait 1e30; signal never", 5, "");
}

TEST(loops_run_as_often_as_they_say) {
    assert_signals("repeat 0 { signal a }; repeat -3 as i { signal a }; repeat 2.9 { signal b }", 1,
                   "1:b=0 1:b=0");
    assert_signals("repeat 2 as i { repeat i + 1 as k { signal n, i * 10 + k }; wait 1 }", 9,
                   "1:n=0 2:n=10 2:n=11");
    assert_signals("repeat as i { let twice = i * 2; signal n, twice; wait 2 }", 5,
                   "1:n=0 3:n=2 5:n=4");
    assert_signals("let n = 1; while n < 100 { n = n * 3 }; signal n, n", 1, "1:n=243");
}

TEST(a_branch_takes_one_way) {
    assert_signals("repeat 4 as i {\n"
                   "  if i == 0 { signal a } else if i == 1 { signal b }\n"
                   "  else if i == 2 { let z = 1; signal c, z } else { signal d }\n"
                   "  if i == 3 { signal e } else if i == 9 { signal f }\n"
                   "}",
                   1, "1:a=0 1:b=0 1:c=1 1:d=0 1:e=0");
}

TEST(a_variable_lasts_to_the_end_of_its_block) {
    assert_signals("let a = 1; if 1 { let a = a + 1; signal in, a }; signal out, a", 1,
                   "1:in=2 1:out=1");
}

TEST(routines_keep_their_values_across_waits_and_recursion) {
    assert_signals("let a = 7; count(2, 10); signal end, a\n"
                   "routine count(n, step) {\n"
                   "  if n < 0 { return }\n"
                   "  wait 1; count(n - 1, step); signal n, n * step\n"
                   "}",
                   9, "4:n=0 4:n=10 4:n=20 4:end=7");
}

TEST(a_routine_that_ends_by_calling_itself_runs_for_ever) {
    assert_signals("go(0)\n"
                   "routine go(n) { let m = n + 1; if m < 100000 { go(m) } else { signal n, m } }",
                   1, "1:n=100000");
}

TEST(threads_take_turns_in_the_order_in_which_they_started) {
    assert_signals("let a = 1; let unused = 2; let b = 3\n"
                   "meanwhile { signal t, a + b; a = 9; meanwhile tick(b); wait 1; signal t, a }\n"
                   "signal main, a; wait 1; signal main, a\n"
                   "routine tick(n) { signal u, n }",
                   3, "1:main=1 1:t=4 1:u=3 2:main=1 2:t=9");
}

TEST(nothing_follows_vanish) {
    assert_signals("meanwhile { repeat { signal t; wait 1 } }; wait 1; vanish; signal never", 5,
                   "1:t=0 2:t=0");
}

static double first_random(hz_emitter_def def, int other_emitters) {
    rig rig = rig_of((hz_swarm_def){0});
    for (int i = 0; i < other_emitters; i++) {
        start(rig, compiled("let a = random"), (hz_emitter_def){0});
    }
    start(rig, compiled("signal r, random"), def);
    play(rig, 1);
    double value = hz_world_signals(rig.world).items[other_emitters].value;
    hz_world_destroy(rig.world);
    return value;
}

TEST(random_numbers_belong_to_their_object) {
    assert_true(first_random((hz_emitter_def){.seed = 5}, 0) ==
                first_random((hz_emitter_def){.seed = 5}, 3));
    assert_true(first_random((hz_emitter_def){.seed = 5}, 0) !=
                first_random((hz_emitter_def){.seed = 6}, 0));
    assert_true(first_random((hz_emitter_def){0}, 0) != first_random((hz_emitter_def){0}, 1));
    assert_true(first_random((hz_emitter_def){.fixes_random = true}, 0) == 0);

    show on = played("fire ring 2000, with { signal r, random(2, 4) }", 2);
    hz_signals draws = hz_world_signals(on.rig.world);
    double sum = 0, squares = 0;
    for (int i = 0; i < draws.count; i++) {
        assert_true(draws.items[i].value >= 2 && draws.items[i].value < 4);
        sum += draws.items[i].value;
        squares += pow(draws.items[i].value - 3, 2);
    }
    assert_near(sum / 2000, 3, 0.05);
    assert_near(squares / 2000, 1.0 / 3, 0.03);
    hz_world_destroy(on.rig.world);
}

TEST(the_operators_of_other_languages_are_understood) {
    assert_like_c(0 || (2 && 3));
    assert_like_c(!0 + !5 * 2);
    assert_near(value_of("1 || 0 && 0"), 1, 0);
    assert_near(value_of("-2 ^ 2 * 3"), -12, 1e-12);
    assert_near(value_of("2 ^ 3 ^ 2 + 2 ^ -1"), 512.5, 1e-9);
    assert_near(value_of("aim / 1deg + 90deg / 45deg"), 92, 1e-9);
    assert_signals("let a = 1; a += 2 * 3; a -= 1 + 1; a *= 1 + 3; a /= 4 / 2; signal a, a", 1,
                   "1:a=10");
}

TEST(seconds_divided_by_the_frame_time_are_whole_frames) {
    for (int rate = 10; rate <= 240; rate += 10) {
        show on = played("let second = 1 / frame_time\n"
                         "fire lifetime second, ring second; repeat second { fire lifetime 1 }\n"
                         "speed 1 over second; wait second - 1; signal early, speed < 1\n"
                         "wait second / 2; signal late",
                         0);
        hz_world_set_frame_time(on.rig.world, 1.0f / (float)rate);
        play(on.rig, 1);
        assert_int_equal(fired(on.rig), 2 * rate);
        assert_int_equal(bullet_at(on.rig, 0).lifetime, rate);
        char expected[60];
        (void)snprintf(expected, sizeof expected, "%d:early=1 %d:late=0", rate - 1,
                       rate - 1 + rate / 2);
        assert_string_equal(signals_of(on.rig, 2 * rate), expected);
        hz_world_destroy(on.rig.world);
    }
}

TEST(a_script_lists_its_signals) {
    hz_script *script = compiled("signal b; fire into a, with { signal 'c d'; signal b }");
    assert_string_equal(hz_script_signal_name(script, 0), "b");
    assert_string_equal(hz_script_signal_name(script, 1), "c d");
    assert_null(hz_script_signal_name(script, 2));
    assert_null(hz_script_signal_name(script, -1));
    assert_null(hz_script_signal_name(NULL, 0));
    hz_script_destroy(script);
}

TEST(text_may_be_as_people_type_it) {
    assert_signals(
        "\xEF\xBB\xBF# one\r\nsignal a, 1 + // two\r\n  2 -- three\r\n/* four\r\n*/ ;;\r\n"
        "signal　\"二 %s\"，（１＋２）\r\nrepeat 1\r\n{\r\n\tsignal b }",
        1, "1:a=3 1:二 %s=3 1:b=0");
    assert_signals("", 1, "");
}

static void assert_refused(const char *text, int line, int column, const char *cause) {
    hz_error error = {0};
    assert_null(hz_script_parse(text, &error));
    assert_contains(error.message, cause);
    assert_int_equal(error.line, line);
    assert_int_equal(error.column, column);
    assert_string_equal(error.function, "hz_script_parse");
    assert_null(hz_script_parse(text, NULL));
}

TEST(bad_text_gives_line_column_and_cause) {
    assert_refused("wait 1\n  fier", 2, 3, "there is no command 'fier'");
    assert_refused("for i in 3 {}", 1, 1, "the commands are: wait fire repeat while");
    assert_refused("wait\nspeed 2", 1, 1, "something must follow 'wait'");
    assert_refused("wait 1 2", 1, 8, "expected the end of the line, but found '2'");
    assert_refused("wait 1 +", 1, 9, "expected a value");
    assert_refused("wait (1", 1, 8, "expected ')'");
    assert_refused("wait rnak", 1, 6, "there is no value 'rnak'");
    assert_refused("wait tan(1)", 1, 6, "there is no function 'tan'");
    assert_refused("wait min(1)", 1, 6, "'min' takes 2 arguments, not 1");
    assert_refused("\nrepeat {\n wait 1\n", 2, 8, "this '{' is never closed");
    assert_refused("wait 1 }", 1, 8, "expected a command");
    assert_refused("go(1)", 1, 1, "there is no routine 'go'");
    assert_refused("routine go(a) {}\nfire with go()", 2, 11, "'go' takes 1 argument, not 0");
    assert_refused("routine go() {}\nroutine go() {}", 2, 9, "there is already a routine 'go'");
    assert_refused("routine go(a, a) {}", 1, 15, "there is already a parameter 'a'");
    assert_refused("if 1 { routine go() {} }", 1, 8, "outside every block");
    assert_refused("let a = 1\nroutine go() { wait a }", 2, 21, "there is no value 'a'");
    assert_refused("let aim = 1", 1, 5, "'aim' is a word of the language");
    assert_refused("rank = 1", 1, 1, "'rank' can only be read");
    assert_refused("a = 1", 1, 1, "make it with let");
    assert_refused("fire ring 8 speed 2", 1, 13, "expected a comma or the end of the line");
    assert_refused("fire aimed, relative", 1, 13, "already has a direction");
    assert_refused("fire fan 3", 1, 1, "a fan and a spread go together");
    assert_refused("fire fast", 1, 6, "but found 'fast'");
    assert_refused("fire speed 2, direction 90deg", 1, 15, "fire absolute 90deg");
    assert_refused("if rank = 1 {}", 1, 9, "write ==");
    assert_refused("if 0 < x < 9 {}", 1, 12, "cannot be chained");
    assert_refused("turn 360 / 7 deg", 1, 12, "write 360deg / 7");
    assert_refused("let a = 0; a++", 1, 13, "+=");
    assert_refused("follow (1,2)", 1, 8, "needs two numbers");
    assert_refused("follow (1,2,0)", 1, 13, "count of frames");
    assert_refused("follow swoop", 1, 8, "no pattern 'swoop'");
    assert_refused("signal ''", 1, 8, "this name is empty");
    assert_refused("wait \x82\xa0", 1, 6, "save the text as UTF-8");
}

static void assert_over_limit(const char *before, const char *piece, int count, const char *limit) {
    static char text[1 << 17];
    int size = snprintf(text, sizeof text, "%s", before);
    for (int i = 0; i < count; i++) {
        size += snprintf(text + size, sizeof text - size, piece, i);
    }
    hz_error error = {0};
    assert_null(hz_script_parse(text, &error));
    assert_int_equal(error.status, HZ_OVER_LIMIT);
    assert_contains(error.message, limit);
}

TEST(limits_are_named) {
    assert_over_limit("wait ", "(", 50000, "the limit is 100");
    assert_over_limit("", "fire with {", 5000, "the limit is 100");
    assert_over_limit("", "let a%d = 1\n", 65, "the limit is 64");
    assert_over_limit("", "signal a%d\n", 1025, "the limit is 1024");
    assert_over_limit("", "meanwhile {}\n", 8192, "the limit is 8192");
    assert_over_limit("", "fire into a%d\n", 32, "the limit is 31");
}

// Whatever compiles must also run, or fail, without harm.
TEST(damaged_scripts_are_refused_or_run) {
    static const char *const words[] = {
        "{",  "}",  "(",    ")",   ",",     ";",      "\n",     "0",        "1e300",
        "-",  "/",  "a",    "go",  "go(a)", "wait",   "fire",   "with",     "repeat",
        "as", "if", "else", "let", "over",  "vanish", "return", "meanwhile"};
    const char *source =
        "let a = 2 ; meanwhile { repeat 3 as i { turn a over i ; wait 1 } } ; go ( a ) \n "
        "routine go ( a ) { if a > 0 { fire fan 2 , spread 1 , speed a , with { home a ; "
        "follow (1,2,3) scaled a ; go ( a - 1 ) } } else { move to a , a over a } ; wait 1 } ";
    hz_random random = {3};
    int accepted = 0;
    for (int round = 0; round < 3000; round++) {
        char text[1000];
        int size = 0;
        for (const char *at = source, *end; (end = strchr(at, ' ')); at = end + 1) {
            size += hz_random_int(&random, 0, 59)
                        ? snprintf(text + size, 50, "%.*s ", (int)(end - at), at)
                        : snprintf(text + size, 50, "%s ", words[hz_random_int(&random, 0, 25)]);
        }
        hz_error error = {0};
        hz_script *script = hz_script_parse(text, &error);
        assert_true(script || (error.line > 0 && error.column > 0 && error.message[0]));
        if (script && ++accepted <= 100) {
            show on = show_of(script);
            for (int frame = 0; frame < 8; frame++) {
                assert_true(hz_world_step(on.rig.world) == HZ_OK ||
                            hz_world_error(on.rig.world)->line > 0);
            }
            hz_world_destroy(on.rig.world);
        } else {
            hz_script_destroy(script);
        }
    }
    assert_in_range(accepted, 100, 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arithmetic_is_that_of_doubles),
        cmocka_unit_test(values_tell_of_the_object_and_its_target),
        cmocka_unit_test(a_wait_is_cut_to_whole_frames),
        cmocka_unit_test(loops_run_as_often_as_they_say),
        cmocka_unit_test(a_branch_takes_one_way),
        cmocka_unit_test(a_variable_lasts_to_the_end_of_its_block),
        cmocka_unit_test(routines_keep_their_values_across_waits_and_recursion),
        cmocka_unit_test(a_routine_that_ends_by_calling_itself_runs_for_ever),
        cmocka_unit_test(threads_take_turns_in_the_order_in_which_they_started),
        cmocka_unit_test(nothing_follows_vanish),
        cmocka_unit_test(random_numbers_belong_to_their_object),
        cmocka_unit_test(the_operators_of_other_languages_are_understood),
        cmocka_unit_test(seconds_divided_by_the_frame_time_are_whole_frames),
        cmocka_unit_test(a_script_lists_its_signals),
        cmocka_unit_test(text_may_be_as_people_type_it),
        cmocka_unit_test(bad_text_gives_line_column_and_cause),
        cmocka_unit_test(limits_are_named),
        cmocka_unit_test(damaged_scripts_are_refused_or_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
