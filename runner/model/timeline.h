// A stage's timeline as a table: a list of cues, each of which spawns, runs or follows a link at a
// frame. The ints are the places of the stage's plan on the stack.
#ifndef RUNNER_MODEL_TIMELINE_H
#define RUNNER_MODEL_TIMELINE_H

#include "script/values.h"

extern const value_type TIMELINE; // no C value

void check_timeline_links(lua_State *L, int plan);
void play_timeline(lua_State *L, int plan);

#endif
