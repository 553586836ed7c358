// Puts functions of the runner's in the place of those of Lua's standard library.
#ifndef RUNNER_STDLIB_REPLACE_H
#define RUNNER_STDLIB_REPLACE_H

#include <lauxlib.h>

// `library` is a global table. A row with no function removes the name.
void replace_functions(lua_State *L, const char *library, const luaL_Reg *functions);

// Within a replacement: hands the call, with the stack as it is, to the function that it replaced.
static inline int call_original(lua_State *L) {
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

// Each replaces the functions of one topic.
void replace_coroutines(lua_State *L);
void replace_pairs(lua_State *L);
void replace_require(lua_State *L);
void replace_sort(lua_State *L);
void replace_string_searches(lua_State *L);

#endif
