// A stage's timeline as a picture: rows of characters that scroll past the arena, and spawn what
// they stand for as they reach it. The ints are the places of the stage's plan on the stack.
#ifndef RUNNER_MODEL_MAP_H
#define RUNNER_MODEL_MAP_H

#include "script/values.h"

extern const value_type MAP; // no C value

void check_map_link(lua_State *L, int plan);
void lay_map(lua_State *L, int plan);  // all at once, if it has no velocity
void play_map(lua_State *L, int plan); // the lines that arrive in this frame, if it has one

#endif
