// Walks Lua tables in an order that depends on their keys alone. Lua's own depends on addresses,
// and on a seed that changes from run to run.
//
// The order is: whole numbers from 1 up, the other whole numbers, fractions, strings by their
// bytes, false, true, and then everything else from the oldest on.
#ifndef RUNNER_SCRIPT_ORDER_H
#define RUNNER_SCRIPT_ORDER_H

#include <lua.h>

#include <stdbool.h>

// Pushes a walk over the keys that the table has now.
void push_walk(lua_State *L, int table);

// Pushes the next key that still has a value, and that value; or nothing, and returns false.
bool walk_on(lua_State *L, int walk);

// As lua_next, in order. Each call looks at every key, so it is for tables of a few fields.
bool next_in_order(lua_State *L, int table);

// Pushes a function that makes such a walk in a `for` loop.
void push_iterator(lua_State *L, int table);

// For `next`. These take indices that do not count from the top.

// Whether the value at `walk` is one, and last gave this key.
bool walk_stands_at(lua_State *L, int walk, int key);

// Pushes a walk over the keys after this one. The list that holds its keys gets a metatable.
void push_walk_after(lua_State *L, int table, int key, int list_metatable);

#endif
