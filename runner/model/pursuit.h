// A kind as a target: emitters and homing swarms that are given one aim at its oldest object,
// whichever that comes to be.
#ifndef RUNNER_MODEL_PURSUIT_H
#define RUNNER_MODEL_PURSUIT_H

#include "model/kind.h"

// The body to aim at for now, which may be none.
hz_body pursue(lua_State *L, kind_object *kind);

// After an object of the kind has come or gone.
void renew_pursuits(lua_State *L, const kind_object *kind);

#endif
