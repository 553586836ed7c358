// The emitter of an object whose recipe has a script.
#ifndef RUNNER_MODEL_SCRIPTED_H
#define RUNNER_MODEL_SCRIPTED_H

#include <lua.h>

// Checks the fields of the recipe at `recipe` that are its emitter's.
void check_script_fields(lua_State *L, int recipe);

void start_script(lua_State *L, int recipe, int body);

// Pushes what the handlers of the Emitter at `emitter` are to be called with: its object, if it was
// started for one, or else itself.
void push_signalled(lua_State *L, int emitter);

// A script that vanishes takes its object with it.
void end_scripted(lua_State *L, int emitter);

#endif
