// Each way of running away ends the game, and names its line. The limits are lowered to be quick.
#define _POSIX_C_SOURCE 200809L

#include "testing.h"

#include "game.h"
#include "script/report.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const char INSTRUCTIONS[] = "took more than 1 million instructions";
static const char LUA_MEMORY[] = "out of memory: a game's Lua values may take 20 MiB";
static const char WORLD_MEMORY[] = "may take 2 MiB; are things made and never destroyed?";

static game_state game;
static char text[2000];

static int run_text(lua_State *L) {
    game_run_text(L, text, strlen(text), 0);
    return 0;
}

// `code` becomes line 2, in on_frame.
static void start(const char *code) {
    snprintf(text, sizeof text,
             "local function spin() while true do end end return hz.game { on_frame = function()\n"
             "%s\nend }",
             code);
    game = (game_state){.source.name = strdup("game.lua")};
    assert_true(game_start(&game, run_text));
    game.limits.memory.max_lua = 20 << 20;
    game.limits.memory.max_library = 2 << 20;
}

static void assert_ends(const char *code, const char *cause) {
    bool is_stopped = false;
    for (int frame = 0; frame < 1000 && !is_stopped; frame++) {
        is_stopped = !game_play_frame(&game);
    }
    if (!is_stopped || !strstr(game.message, cause) || !strstr(game.message, "game.lua:2: ")) {
        fail_msg("%s\nended with: %s", code, game.message);
    }
    game_close(&game);
}

static void assert_stopped(const char *code, const char *cause) {
    start(code);
    if (cause == INSTRUCTIONS) {
        game.limits.max_instructions = 1000000;
        game.limits.memory.max_lua = 512 << 20;
    }
    assert_ends(code, cause);
}

TEST(an_endless_loop_is_stopped_wherever_it_is) {
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): long lines are split
    static const char *const LOOPS[] = {
        "::again:: goto again",
        "local function f() return f() end f()",
        "while true do pcall(spin) end",
        "local function f() while true do pcall(f) end end f()",
        "while true do xpcall(spin, spin) end",
        "xpcall(error, spin)",
        "coroutine.wrap(spin)()",
        "while true do coroutine.resume(coroutine.create(spin)) end",
        "local f = coroutine.wrap(function() while true do coroutine.yield() end end) while true "
        "do f() end",
        "f = f or coroutine.wrap(function() coroutine.yield() spin() end) f()",
        "local _ <close> = setmetatable({}, { __close = spin }) spin()",
        "coroutine.wrap(function() local _ <close> = setmetatable({}, { __close = spin }) spin() "
        "end)()",
        "local c = coroutine.create(function() local _ <close> = setmetatable({}, { __close = spin "
        "}) coroutine.yield() end) coroutine.resume(c) coroutine.close(c)",
        "error(setmetatable({}, { __tostring = spin }))",
        "hz.run(function() hz.wait(2) spin() end)",
        "hz.kind { run = function() spin() end }:spawn()",
        "load(spin)",
        "table.sort({ 1, 2 }, spin)",
        "('a'):gsub('a', spin)",
        "for _ = 1, 2 do hz.body { shape = hz.circle(1) } end hz.world.contact_hook = function() "
        "spin() end",
    };
    // NOLINTEND(bugprone-suspicious-missing-comma)
    for (size_t i = 0; i < sizeof LOOPS / sizeof *LOOPS; i++) {
        assert_stopped(LOOPS[i], INSTRUCTIONS);
    }
}

TEST(a_finalizer_is_refused) {
    assert_stopped("setmetatable({}, { __gc = spin })", "a game cannot have __gc");
}

TEST(work_inside_the_standard_library_counts) {
    static const char *const CALLS[] = {
        "('a'):rep(99):find(('a*'):rep(30) .. 'b')",
        "pcall(string.match, ('a'):rep(99), ('.-'):rep(30) .. 'b')",
        "for _ in ('a'):rep(40):gmatch(('a?'):rep(40) .. ('a'):rep(40) .. 'b') do end",
        "('('):rep(1000000):gsub('%b()', '')",
        "('a'):rep(1000000):find(('a'):rep(500000) .. 'b', 1, true)",
        "table.move({}, 1, 1 << 60, 2)",
    };
    for (size_t i = 0; i < sizeof CALLS / sizeof *CALLS; i++) {
        assert_stopped(CALLS[i], INSTRUCTIONS);
    }
}

TEST(the_work_of_volleys_and_timelines_counts) {
    assert_stopped("hz.kind { limit = 1 }:ring { count = 10000 }", INSTRUCTIONS);

    snprintf(text, sizeof text,
             "return hz.game { stages = { a = { links = { on = 'a' },\n"
             "timeline = { { frame = 1, link = 'on', count = 100000 } } } } }");
    game = (game_state){.source.name = strdup("game.lua")};
    assert_true(game_start(&game, run_text));
    game.limits.max_instructions = 1000000;
    assert_false(game_play_frame(&game));
    assert_non_null(strstr(game.message, INSTRUCTIONS));
    game_close(&game);
}

TEST(slow_instructions_meet_the_limit_on_time) {
    const char *code = "local a, b = ('a'):rep(1 << 19), ('a'):rep(1 << 19) while a == b do end";
    start(code);
    game.limits.max_seconds = 0.25;
    assert_ends(code, "seconds, which is the limit");
}

TEST(a_call_that_cannot_be_stopped_ends_the_program) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDERR_FILENO);
        start("table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 1)");
        game.limits.max_seconds = 0.1;
        game_play_frame(&game);
        _exit(0);
    }
    close(ends[1]);
    char said[200] = "";
    int status;
    assert_true(read(ends[0], said, sizeof said - 1) > 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(WEXITSTATUS(status), 1);
    assert_non_null(strstr(said, "game.lua:2: one call has run far past the limit"));
    close(ends[0]);
}

TEST(runaway_memory_is_stopped_however_it_grows) {
    static const char *const GROWTHS[] = {
        "local t = {} while true do t = { t } end",
        "local t = {} for i = 1, 1e9 do t[i] = i end",
        "local s = 'x' while true do s = s .. s end",
        "pcall(string.rep, 'x', 1 << 30)",
        "('x'):rep(1 << 16):gsub('x', ('y'):rep(1 << 16))",
        "kept = { kept, ('x'):rep(1 << 16) }",
        "collectgarbage('stop') local t while true do pcall(function() t = { t } end) end",
        "coroutine.resume(coroutine.create(function() local t while true do t = { t } end end))",
    };
    for (size_t i = 0; i < sizeof GROWTHS / sizeof *GROWTHS; i++) {
        assert_stopped(GROWTHS[i], LUA_MEMORY);
    }
}

TEST(memory_of_the_world_counts) {
    static const char *const GROWTHS[] = {
        "while true do hz.body { shape = hz.circle(1) } end",
        "hz.swarm { capacity = 10000 }",
        "hz.swarm { capacity = 10000000 }",
        "kept = { kept, hz.script(('wait 1\\n'):rep(1000)) }",
    };
    for (size_t i = 0; i < sizeof GROWTHS / sizeof *GROWTHS; i++) {
        start(GROWTHS[i]);
        game.limits.memory.max_lua = 512 << 20;
        assert_ends(GROWTHS[i], WORLD_MEMORY);
    }
}

TEST(endless_nesting_is_an_error) {
    assert_stopped("local function f() coroutine.wrap(f)() end f()", "stack overflow");
    assert_stopped("local last for _ = 1, 500 do local inner = last last = coroutine.create("
                   "function() local _ <close> = setmetatable({}, { __close = function() "
                   "assert(coroutine.close(inner)) end }) coroutine.yield() end) "
                   "coroutine.resume(last) end assert(coroutine.close(last))",
                   "stack overflow");
}

TEST(garbage_and_earlier_frames_do_not_count) {
    start("collectgarbage('stop') for _ = 1, 20 do local _ = ('x'):rep(1 << 16) end "
          "hz.swarm { capacity = 10000 }:destroy(); ('a'):rep(100000):find('a*b?$') "
          "assert(('').rep('', 1 << 62) == '')");
    game.limits.max_instructions = 1000000;
    for (int frame = 0; frame < 50; frame++) {
        assert_true(game_play_frame(&game));
    }
    game_close(&game);
    assert_int_equal(game.limits.memory.lua, 0);
    assert_int_equal(game.limits.memory.library, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        // First, since a child gets no timer that its parent has started.
        cmocka_unit_test(a_call_that_cannot_be_stopped_ends_the_program),
        cmocka_unit_test(an_endless_loop_is_stopped_wherever_it_is),
        cmocka_unit_test(a_finalizer_is_refused),
        cmocka_unit_test(work_inside_the_standard_library_counts),
        cmocka_unit_test(slow_instructions_meet_the_limit_on_time),
        cmocka_unit_test(runaway_memory_is_stopped_however_it_grows),
        cmocka_unit_test(memory_of_the_world_counts),
        cmocka_unit_test(endless_nesting_is_an_error),
        cmocka_unit_test(garbage_and_earlier_frames_do_not_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
