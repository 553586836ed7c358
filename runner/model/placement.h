// A placement says what to spawn, ahead of time: it is a kind, or a table with a `kind` and the
// fields that differ from that. Parts, timelines and maps are made of them.
#ifndef RUNNER_MODEL_PLACEMENT_H
#define RUNNER_MODEL_PLACEMENT_H

#include "model/spawn.h"

// Takes a placement, checks it, and returns it in the form that `place` takes.
int read_placement(lua_State *L);

// The same for a list.
void push_placements(lua_State *L, int list, const char *name);

// Spawns it, with the rest of `order`, and pushes the result.
void place(lua_State *L, int placement, spawn_order order);

#endif
