// Groups by name. Each name takes one of the 64 bits when it is first used; "default" is the first
// and "all" stands for every one.
#ifndef RUNNER_BIND_GROUPS_H
#define RUNNER_BIND_GROUPS_H

#include "script/values.h"

#include <stdint.h>

// A uint64_t mask. It is given as a name or a list of names, and read as a list.
extern const value_type GROUPS;

// A function for every group, or a table of functions by group, which the object keeps. Its C value
// is the uint64_t mask of the groups that it handles.
extern const value_type HANDLER;

uint64_t group_named(lua_State *L, const char *name);
void push_group_name(lua_State *L, int bit);

#endif
