// The limits on what a game may use. One that is broken ends the game, whatever catches the error.
#ifndef RUNNER_GUARD_LIMITS_H
#define RUNNER_GUARD_LIMITS_H

#include "guard/memory.h"
#include "script/places.h"

#include <signal.h>
#include <stdbool.h>

enum { MAX_NESTED_THREADS = 200 };

typedef struct game_limits {
    uint64_t max_instructions; // in one run: a frame, or the start. UINT64_MAX for no limit
    double max_seconds;        // of the processor's time, in one run
    memory_use memory;

    uint64_t instructions;
    volatile sig_atomic_t is_slow; // so instructions are being counted
    volatile sig_atomic_t is_late; // past max_seconds

    // The thread that is running is last, after those that resumed it.
    lua_State *volatile threads[MAX_NESTED_THREADS];
    volatile sig_atomic_t thread_count;
    int closing_count; // of those, how many are being closed

    bool is_broken;
    char message[MESSAGE_SIZE]; // how and where
} game_limits;

void set_default_limits(game_limits *limits);

// All of a game's Lua runs between these two.
void begin_run(lua_State *L);
void end_run(lua_State *L);

// Counts work done in C as so many instructions. May raise the error of the limit.
void charge_steps(lua_State *L, uint64_t steps);

// Stand-ins for lua_resume and lua_resetthread, without which a coroutine would escape the limits.
int resume_thread(lua_State *L, lua_State *thread, int argument_count, int *result_count);
int close_thread(lua_State *L, lua_State *thread);

// For the allocator and the watch. These two neither allocate nor raise errors.

// Has the running thread look at the limits as often as their state asks for.
void alert_running_thread(game_limits *limits);

// Writes the limits' message, with the lines that are running if `has_lines`.
void describe_breach(game_limits *limits, const char *cause, bool has_lines);

#endif
