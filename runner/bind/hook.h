// The game's contact hook.
#ifndef RUNNER_BIND_HOOK_H
#define RUNNER_BIND_HOOK_H

#include "script/values.h"

extern const value_type CONTACT_HOOK; // no C value; the game and hz.world share it

// Steps the world with the hook in place, and then raises the error that the hook made, if any.
void step_with_hook(lua_State *L);

#endif
