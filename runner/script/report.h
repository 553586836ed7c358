// Runs Lua, and reports whatever goes wrong as "file:line: cause".
#ifndef RUNNER_SCRIPT_REPORT_H
#define RUNNER_SCRIPT_REPORT_H

#include <lua.h>

#include <stdbool.h>

// Calls `function` in protected mode. A failure goes to standard error.
bool call_and_report(lua_State *L, lua_CFunction function);

// Pushes the compiled text of the game's file, or raises its syntax error.
void load_game_text(lua_State *L, const char *name, const char *text, size_t size);

#endif
