#include "guard/limits.h"

#include "game.h"
#include "guard/watch.h"

#include <lauxlib.h>

#include <inttypes.h>
#include <stdio.h>

enum { INSTRUCTIONS_PER_LOOK = 1000, STEPS_PER_RESUME = 20, MAX_NESTED_CLOSINGS = 8 };

void set_default_limits(game_limits *limits) {
    limits->max_instructions = 500000000;
    limits->max_seconds = 10;
    limits->memory.max_lua = (size_t)512 << 20;
    limits->memory.max_library = (size_t)1024 << 20;
}

void describe_breach(game_limits *limits, const char *cause, bool has_lines) {
    place_list places = {""};
    for (int i = limits->thread_count - 1; has_lines && i >= 0; i--) {
        add_places(&places, limits->threads[i]);
    }
    write_message(limits->message, cause, &places, game_of(limits->threads[0])->source.name);
}

static void break_limit(game_limits *limits, const char *cause) {
    if (!limits->is_broken) {
        describe_breach(limits, cause, true);
        limits->is_broken = true;
    }
}

static void break_by_running(lua_State *L, double amount, const char *unit) {
    game_state *game = game_of(L);
    char run[32] = "the game's start", cause[200];
    if (game->frame > 0) {
        (void)snprintf(run, sizeof run, "frame %" PRId64, game->frame);
    }
    (void)snprintf(cause, sizeof cause,
                   "%s took more than %g %s, which is the limit; look for an endless loop or a "
                   "runaway string pattern",
                   run, amount, unit);
    break_limit(&game->limits, cause);
}

void charge_steps(lua_State *L, uint64_t steps) {
    game_limits *limits = &game_of(L)->limits;
    if (limits->thread_count == 0) {
        return;
    }
    if (steps > limits->max_instructions - limits->instructions) {
        break_by_running(L, (double)limits->max_instructions / 1e6, "million instructions");
    } else if (limits->is_late) {
        break_by_running(L, limits->max_seconds, "seconds");
    } else {
        limits->instructions += steps;
    }
    if (limits->is_broken) {
        alert_running_thread(limits); // so that a pcall gets no further than its own end
        lua_pushstring(L, limits->message);
        lua_error(L);
    }
}

static void look_at_limits(lua_State *L, lua_Debug *event) {
    (void)event;
    game_limits *limits = &game_of(L)->limits;
    if (limits->memory.needs_collection && !limits->is_broken && !collect_within_limit(L)) {
        break_limit(limits, describe_lua_shortage(&limits->memory));
    }
    charge_steps(L, (uint64_t)lua_gethookcount(L));
    alert_running_thread(limits);
}

// A hook halves Lua's speed, so there is none while all is well.
void alert_running_thread(game_limits *limits) {
    if (limits->thread_count == 0) {
        return;
    }
    lua_State *thread = limits->threads[limits->thread_count - 1];
    bool is_urgent = limits->is_broken || limits->is_late || limits->memory.needs_collection;
    bool counts = limits->is_slow && limits->max_instructions < UINT64_MAX;
    int interval = is_urgent ? 1 : counts ? INSTRUCTIONS_PER_LOOK : 0;
    if (interval != (lua_gethookmask(thread) ? lua_gethookcount(thread) : 0)) {
        lua_sethook(thread, look_at_limits, interval > 0 ? LUA_MASKCOUNT : 0, interval);
    }
}

static void enter_thread(game_limits *limits, lua_State *thread) {
    limits->threads[limits->thread_count] = thread;
    limits->thread_count++;
    alert_running_thread(limits);
}

static void leave_thread(game_limits *limits) {
    limits->thread_count--;
    alert_running_thread(limits);
}

void begin_run(lua_State *L) {
    game_limits *limits = &game_of(L)->limits;
    limits->instructions = 0;
    limits->is_slow = limits->is_late = false;
    enter_thread(limits, L);
    begin_watch(limits, "one call");
}

void end_run(lua_State *L) {
    end_watch();
    game_of(L)->limits.thread_count = 0;
}

static game_limits *prepare_to_switch(lua_State *L) {
    game_limits *limits = &game_of(L)->limits;
    charge_steps(L, STEPS_PER_RESUME);
    if (limits->thread_count == MAX_NESTED_THREADS) {
        luaL_error(L, "stack overflow: coroutines lie %d deep", MAX_NESTED_THREADS);
    }
    return limits;
}

int resume_thread(lua_State *L, lua_State *thread, int argument_count, int *result_count) {
    game_limits *limits = prepare_to_switch(L);
    enter_thread(limits, thread);
    int status = lua_resume(thread, L, argument_count, result_count);
    leave_thread(limits);
    return status;
}

// An error from a hook leaves its thread deaf to hooks, so no thread is closed once a limit is
// broken. Lua 5.4.4 loses count of the C stack in a closing, hence the limit on their depth.
int close_thread(lua_State *L, lua_State *thread) {
    game_limits *limits = prepare_to_switch(L);
    if (limits->closing_count == MAX_NESTED_CLOSINGS) {
        luaL_error(L, "stack overflow: coroutines close each other %d deep", MAX_NESTED_CLOSINGS);
    }
    limits->closing_count++;
    enter_thread(limits, thread);
    int status = lua_resetthread(thread);
    leave_thread(limits);
    limits->closing_count--;
    return status;
}
