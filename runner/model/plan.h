// The stages of a game as its file declares them.
#ifndef RUNNER_MODEL_PLAN_H
#define RUNNER_MODEL_PLAN_H

#include "paint/look.h"
#include "script/class.h"

#include <hazumi/math.h>

typedef struct stage_plan {
    const char *name; // its key among the plans, which lasts as long as the game
    bool overlay;
    bool has_background;
    color background;
    hz_vec2 gravity; // NaN where it is not given
    hz_rect arena;   // likewise
} stage_plan;

extern const value_type STAGES; // no C value

// Pushes the table of the game's plans by name, which is empty if it has no stages.
void push_plans(lua_State *L);

// Pushes the plan of the stage whose name is at `name`, or fails with the nearest name.
const stage_plan *push_plan(lua_State *L, int name);

// Fails unless the value at `link` names a link of the plan at `plan`. Pushes where it leads.
void push_destination_of(lua_State *L, int plan, int link);

#endif
