// The part of Lua's standard library that a game gets: nothing that reaches the system, escapes the
// limits, or differs from run to run.
#ifndef RUNNER_STDLIB_ENVIRONMENT_H
#define RUNNER_STDLIB_ENVIRONMENT_H

#include <lua.h>

void open_environment(lua_State *L);

#endif
