// What an object does at the edge of its stage's arena, or of the screen if it is on_screen.
#ifndef RUNNER_MODEL_EDGES_H
#define RUNNER_MODEL_EDGES_H

#include "game.h"
#include "model/roster.h"

hz_rect extent_of(hz_shape shape); // the box round it; all zero for none

// How far from its position a thing can be seen or hit, however it is turned.
float visible_reach(hz_rect extent, const appearance *looks);

hz_rect bounds_at_edge(const body_object *body);
bool is_in_arena(const game_state *game, const roster_entry *entry);

// Stops, wraps or bounces it. False if it is to vanish.
bool stays_after_edge(lua_State *L, roster_entry *entry);

#endif
