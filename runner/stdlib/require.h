// A `require` of the Lua files in the game's folder.
#ifndef RUNNER_STDLIB_REQUIRE_H
#define RUNNER_STDLIB_REQUIRE_H

#include <lua.h>

#include <stdbool.h>

// Both may leave more on the stack, below what they push.

// Pushes `hz` or a standard library, if that is the name.
bool push_built_in_module(lua_State *L, const char *name);

// Pushes the bytes of a module's file and returns its path, or raises an error.
const char *push_module_file(lua_State *L, const char *name);

#endif
