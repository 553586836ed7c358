// How an object ends. It and all that hangs from it first leave every list, and only then do their
// handlers hear of it, so whatever those do, or if they fail, nothing is left half done.
#ifndef RUNNER_MODEL_ENDING_H
#define RUNNER_MODEL_ENDING_H

#include "bind/body.h"

// Destroys the Body at `index` with all that is attached to it, and tells them, parts first. An
// ended body is destroyed for Lua, but stays in the world, where it can be read, until clear_away.
void end_life(lua_State *L, int index, ending_cause cause);

// The same for one that is gone from the world, or never got going, and so is told nothing. Its
// parts are told by clear_away.
void forget_life(lua_State *L, body_object *body);

// Tells those that have not been told yet, and takes the ended bodies out of the world. For before
// the step and after the frame.
void clear_away(lua_State *L);

// Marks the bodies of the stage in play as ended with it. They are told nothing.
void end_with_stage(lua_State *L);

// Fails in the contact hook.
void check_not_stepping(lua_State *L);

#endif
