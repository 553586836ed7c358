// A placement says what to spawn, ahead of time: it is a kind, or a table with a `kind` and the
// fields that differ from that. Parts, timelines and maps are made of them.
#ifndef RUNNER_MODEL_PLACEMENT_H
#define RUNNER_MODEL_PLACEMENT_H

#include "model/kind.h"
#include "model/spawn.h"

// Takes a placement, checks it, and returns it in the form that `place` takes.
int read_placement(lua_State *L);

// Of a value in that form.
bool is_placement(lua_State *L, int index);
kind_type placed_type(lua_State *L, int placement);

// Reads a list of placements that can be attached to an object.
void push_parts(lua_State *L, int list, const char *name);

// Spawns it, with the rest of `order`.
void place(lua_State *L, int placement, spawn_order order);

#endif
