// What an object does at the edge of its stage's arena.
#ifndef RUNNER_MODEL_EDGES_H
#define RUNNER_MODEL_EDGES_H

#include "model/roster.h"
#include "stage.h"

hz_rect extent_of(hz_shape shape); // the box round it; all zero for none

// How far from its position a thing can be seen or hit, however it is turned.
float visible_reach(hz_rect extent, const appearance *looks);

hz_rect bounds_at_edge(const body_object *body);
bool is_in_arena(const stage_state *stage, const roster_entry *entry);

// Stops, wraps or bounces it. False if it is to vanish.
bool stays_after_edge(lua_State *L, const stage_state *stage, roster_entry *entry);

#endif
