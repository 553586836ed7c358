// The allocators of a game, which hold it to its limits and number what Lua makes.
#ifndef RUNNER_GUARD_MEMORY_H
#define RUNNER_GUARD_MEMORY_H

#include <hazumi/allocator.h>
#include <hazumi/error.h>

#include <lua.h>

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

struct game_state;

// Sizes are bytes.
typedef struct memory_use {
    size_t max_lua, lua;
    bool needs_collection; // to learn how much of that is alive
    size_t refused;        // the block that Lua could not have, or 0

    size_t max_library; // for all that is not Lua's: worlds, scripts, images and fonts
    atomic_size_t library;

    uint64_t births;
    char *newest_userdata;
    size_t userdata_offsets[3]; // from its block to its memory, by the count of its user values
    char shortage[160];
} memory_use;

// NULL if there is no memory for it.
lua_State *create_lua(struct game_state *game);

// Grows with the time at which the table, function, thread or userdata at `index` was made.
uint64_t birth_number(lua_State *L, int index);

// For everything that a game makes in the library.
hz_allocator library_allocator(lua_State *L);

// Counts memory that came from elsewhere and stays until the game ends, or raises an error.
void charge_memory(lua_State *L, size_t size);

// Collects the garbage, and says whether the rest is within the limit.
bool collect_within_limit(lua_State *L);

// A cause for a message, which lasts until the next call.
const char *describe_lua_shortage(memory_use *memory);

// If the library failed for lack of memory, makes its message name the limit.
void explain_shortage(const memory_use *memory, hz_error *failure);

#endif
