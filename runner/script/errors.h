// Raises the errors of the bindings. Each names the line of Lua and the function it called.
#ifndef RUNNER_SCRIPT_ERRORS_H
#define RUNNER_SCRIPT_ERRORS_H

#include <lua.h>

// Every bound function has its name, such as "hz.body", as this upvalue.
#define NAME_UPVALUE lua_upvalueindex(1)

// The format is that of lua_pushfstring.
_Noreturn void fail_with(lua_State *L, const char *format, ...);

// "NAME must be EXPECTED, not a string", for the value at `index`.
_Noreturn void fail_type(lua_State *L, int index, const char *name, const char *expected);

// The value at `key` is no WHAT. Suggests the nearest key of the table at `known`.
_Noreturn void fail_unknown(lua_State *L, const char *what, int key, int known);

// The same, with `advice` at the end if no key is near.
_Noreturn void fail_unknown_or_advise(lua_State *L, const char *what, int key, int known,
                                      const char *advice);

// The same for the first key, in order, of the table at `table` that is not in `known`. There must
// be one.
_Noreturn void fail_first_unknown(lua_State *L, const char *what, int table, int known,
                                  const char *advice);

// The key of the table at `known` that `word` is most likely a misspelling of, or NULL.
const char *nearest_key(lua_State *L, const char *word, int known);

// Raises the library's failure, if there has been one.
void check_library(lua_State *L);

#endif
