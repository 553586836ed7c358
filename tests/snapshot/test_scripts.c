// Scripts in mid-flight, of both languages, and stored code that would not be safe to run.
#include "snapshot_testing.h"

#include "motion/script/verify.h"

#include <hazumi/bulletml.h>

static hz_world *world_running(hz_script *script) {
    assert_non_null(script);
    hz_world *world = make_world((hz_world_def){.frame_time = 1});
    hz_swarm swarm = add_swarm(world, (hz_swarm_def){500});
    hz_emitter_def def = {script, .swarm = swarm, .target = {30, 90}, .rank = 0.6};
    assert_true(hz_emitter_create(world, &def).id != 0);
    hz_script_destroy(script);
    return world;
}

// One world plays straight through. The other moves to a new one after every frame.
static void check_every_frame(hz_world *straight, int frames) {
    hz_snapshot snapshot = snapshot_of(straight);
    for (int frame = 0; frame < frames; frame++) {
        hz_world *world = make_space();
        assert_false(restore(world, &snapshot));
        assert_int_equal(hz_world_step(world), hz_world_step(straight));
        assert_int_equal(hz_world_hash(world), hz_world_hash(straight));
        assert_int_equal(reading_of(world), reading_of(straight));
        assert_ok(hz_world_save(world, &snapshot));
        hz_world_destroy(world);
    }
    assert_true(hz_world_counts_of(straight).bullets > 0);
    hz_snapshot_release(&snapshot);
    hz_world_destroy(straight);
}

TEST(threads_go_on_from_deep_calls_and_loops) {
    const char *text =
        "routine dive(n) { if n > 0 { let kept = n * random; dive(n - 1); fire speed kept }\n"
        "                  wait 1 }\n"
        "routine tail(n) { wait 2; signal tick, n; tail(n + 1) }\n"
        "meanwhile tail(0)\n"
        "meanwhile { move to 40, -9 over 12; follow position (1,2,3),(4,5,6) turned 1 }\n"
        "while 1 { dive(9); fire fan 2, spread 1, with { home 0.1; dive(2); vanish } }";
    check_every_frame(world_running(hz_script_parse(text, NULL)), 60);
}

TEST(a_script_that_fails_fails_again) {
    check_every_frame(world_running(hz_script_parse("fire; wait 3; speed 1 / 0", NULL)), 6);
}

// Its two top actions, and its bullet's two, keep their own time.
TEST(bulletml_goes_on_too) {
    const char *text =
        "<bulletml><action label='top1'><repeat><times>9</times><action>"
        "<fire><direction type='sequence'>$rand*40</direction><bulletRef label='b'><param>3</param>"
        "</bulletRef></fire><wait>4</wait></action></repeat></action>"
        "<action label='top2'><changeSpeed><speed>2</speed><term>20</term></changeSpeed>"
        "<wait>9</wait><accel><horizontal>1</horizontal><term>9</term></accel></action>"
        "<bullet label='b'><speed>$1</speed>"
        "<action><changeDirection><direction>0</direction><term>15</term></changeDirection></"
        "action>"
        "<action><wait>$1*2</wait><fire><bullet/></fire><wait>9</wait><vanish/></action>"
        "</bullet></bulletml>";
    check_every_frame(world_running(hz_bulletml_compile(&(hz_bulletml_def){text}, NULL)), 50);
}

// A script of one routine, which may have three values and one variable, and ends with a return.
static bool is_sound(hz_instruction first, hz_instruction second) {
    struct {
        hz_script header;
        hz_instruction code[3];
        hz_routine routine;
        char name[HZ_NAME_ROOM];
    } script = {{.instruction_count = 3, .routine_count = 1, .name_count = 1},
                {first, second, {HZ_OP_RETURN}},
                {.depth = 3, .own_variables = 1}};
    hz_site sites[3];
    return hz_script_is_sound(&script.header, sizeof script, sites);
}

#define OP(name, a, b) ((hz_instruction){HZ_OP_##name, 0, a, b})

TEST(code_that_would_leave_its_stack_or_never_stop_is_not_sound) {
    assert_true(is_sound(OP(NUMBER, 0, 0), OP(STORE_OWN, 0, 0)));
    assert_true(is_sound(OP(VANISH, 0, 0), OP(JUMP, 0, 0))); // which the budget of steps ends
    assert_false(is_sound(OP(NUMBER, 0, 0), OP(STORE_OWN, 1, 0)));
    assert_false(is_sound(OP(NUMBER, 0, 0), OP(LOAD, 1, 0)));
    assert_false(is_sound(OP(NUMBER, 0, 0), OP(ADD, 0, 0)));
    assert_false(is_sound(OP(NUMBER, 0, 0), OP(JUMP, 0, 0)));
    assert_false(is_sound(OP(NUMBER, 0, 0), OP(JUMP, 3, 0)));
    assert_false(is_sound(OP(NUMBER, 0, 0), OP(JUMP_UNLESS, 0, 0)));
    assert_false(is_sound(OP(NUMBER, 0, 0), OP(CALL, 0, 1)));
    assert_false(is_sound(OP(NUMBER, 0, 0), OP(FUNCTION, HZ_FUNCTION_WRAP, 1)));
    assert_false(is_sound(OP(NUMBER, 0, 0), OP(SIGNAL, 1, 0)));
    assert_false(is_sound(OP(NUMBER, 0, 0), OP(RUN, 0, 0)));
    assert_false(is_sound(OP(NUMBER, 0, 0), OP(OUT_OF_STEPS, 0, 0)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_go_on_from_deep_calls_and_loops),
        cmocka_unit_test(a_script_that_fails_fails_again),
        cmocka_unit_test(bulletml_goes_on_too),
        cmocka_unit_test(code_that_would_leave_its_stack_or_never_stop_is_not_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
