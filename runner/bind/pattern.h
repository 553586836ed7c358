// Patterns. Wherever Lua can give one, it can give its text or a list of runs instead.
#ifndef RUNNER_BIND_PATTERN_H
#define RUNNER_BIND_PATTERN_H

#include "script/values.h"

#include <hazumi/pattern.h>

extern const value_type PATTERN; // const hz_pattern *; the Pattern is kept

bool is_a_pattern(lua_State *L, int index);

// Puts a Pattern in the place of text or a list. The result lasts as long as that value.
const hz_pattern *read_pattern(lua_State *L, int index, const char *name);

// Pushes the Pattern that a def describes. `name` is for the error, and may be NULL.
const hz_pattern *push_new_pattern(lua_State *L, hz_pattern_def def, const char *name);

#endif
