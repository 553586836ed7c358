// Several numbers that go together. One is a number to Lua, two are a Vec2, and more are a list;
// a list can always be given.
#ifndef RUNNER_BIND_TUPLE_H
#define RUNNER_BIND_TUPLE_H

#include "script/values.h"

#include <hazumi/pattern.h>

typedef struct tuple {
    int count;
    float values[HZ_MAX_DIMENSIONS]; // zero past the count
} tuple;

extern const value_type TUPLE;

tuple read_tuple(lua_State *L, int index, const char *name);
void push_tuple(lua_State *L, const tuple *numbers);

// The length of a list, which must be within limits. `items` is a plural, for the error.
int read_length(lua_State *L, int index, const char *name, const char *items, int low, int high);

#endif
