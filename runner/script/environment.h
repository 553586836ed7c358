// The part of Lua's standard library that a game gets: nothing that reaches files or the system.
#ifndef RUNNER_SCRIPT_ENVIRONMENT_H
#define RUNNER_SCRIPT_ENVIRONMENT_H

#include <lua.h>

void open_environment(lua_State *L);

#endif
