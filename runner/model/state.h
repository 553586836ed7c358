// hz.state: the table that outlives stages.
#ifndef RUNNER_MODEL_STATE_H
#define RUNNER_MODEL_STATE_H

#include "script/values.h"

#include <stdint.h>

extern const value_type STATE; // no C value; fills hz.state, and makes other names errors

void push_state(lua_State *L); // a table, unless the game has put something else there

// Pushes a table whose keys are the names that hz.state may have; or, if it may have any, returns
// false. It may leave more on the stack.
bool push_declared_state(lua_State *L);

// Sums up the numbers, vectors, strings and booleans of hz.state, and of the tables in it. It makes
// no garbage and raises no error.
uint64_t hash_state(lua_State *L);

static inline uint64_t mix_hash(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

#endif
