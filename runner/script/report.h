// Runs Lua, and reports whatever goes wrong as "file:line: cause".
#ifndef RUNNER_SCRIPT_REPORT_H
#define RUNNER_SCRIPT_REPORT_H

#include <lua.h>

#include <stdbool.h>

// Calls `function` in protected mode. A failure goes to standard error, and to the game's
// `message`.
bool call_and_report(lua_State *L, lua_CFunction function);

// The same, with nothing said.
bool call_quietly(lua_State *L, lua_CFunction function);

// Pushes the compiled text of one of the game's files, or raises its syntax error.
void load_game_text(lua_State *L, const char *name, const char *text, size_t size);

// Raises in L the error that ended a coroutine, so that a report of it gives that thread's lines.
_Noreturn void raise_thread_error(lua_State *L, lua_State *thread);

// Moves that error to L, with its lines, for the caller to raise.
void take_thread_error(lua_State *L, lua_State *thread);

// Makes a message that begins with this name and a colon count as having its place.
void note_file_name(lua_State *L, const char *name);

#endif
