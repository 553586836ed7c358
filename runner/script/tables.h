// Copies tables, and shares out those whose fields belong to several classes, as a kind's do.
#ifndef RUNNER_SCRIPT_TABLES_H
#define RUNNER_SCRIPT_TABLES_H

#include "script/class.h"

// Both return the new table's place on the stack.
int push_copy(lua_State *L, int table);

// Moves the items that `type` can be given from `table` into a new one.
int push_share(lua_State *L, int table, const object_class *type);

// Where the table at a positive index inherits, puts in its place a plain one with all its fields.
void flatten(lua_State *L, int table);

void copy_items(lua_State *L, int from, int to);
bool is_empty(lua_State *L, int table);

// Fails on a key that is neither a field of one of `types`, which end with NULL, nor a key of the
// table at `others`, which may be 0.
void refuse_unknown(lua_State *L, int table, const object_class *const *types, int others);

// Pushes a copy of an object, with what it keeps.
void *push_clone(lua_State *L, int index, const object_class *type);

// Calls `function` with arguments from the stack. Its errors say where they are: `place`, formatted
// as by lua_pushfstring, follows the name of the running function.
void call_in_place(lua_State *L, lua_CFunction function, int argument_count, int result_count,
                   const char *place, ...);

#endif
