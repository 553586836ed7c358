// Finds the one Lua object that stands for a handle of the world in play.
#ifndef RUNNER_SCRIPT_OBJECTS_H
#define RUNNER_SCRIPT_OBJECTS_H

#include "script/class.h"

// The object at `index` stands for `id` from now on, and lives at least until it is retired.
void enroll_object(lua_State *L, int index, const object_class *type, uint64_t id);

// Both return its record, or NULL. Where there is none, push_enrolled pushes nil.
void *push_enrolled(lua_State *L, const object_class *type, uint64_t id);
void *find_object(lua_State *L, const object_class *type, uint64_t id); // never raises an error

// Pushes the table of a class's objects by id, in no fixed order.
void push_all_enrolled(lua_State *L, const object_class *type);

// Hands over the record of each, in no fixed order. It allocates nothing, and nor may `visit`.
void visit_enrolled(lua_State *L, const object_class *type,
                    void (*visit)(void *record, void *context), void *context);

// The events of the next step may still name a destroyed thing, so its object is only let go by
// the second call of release_retired from now. That is called once a frame, after the events.
void retire_object(lua_State *L, const object_class *type, uint64_t id);
void release_retired(lua_State *L);

#endif
