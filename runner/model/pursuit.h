// A kind as a target: emitters and homing swarms that are given one aim at its oldest object,
// whichever that comes to be.
#ifndef RUNNER_MODEL_PURSUIT_H
#define RUNNER_MODEL_PURSUIT_H

#include "model/kind.h"

// The body to aim at for now, which may be none.
hz_body pursue(lua_State *L, kind_object *kind);

// Brings the pursuers up to date with the objects that have come and gone. It is put off until the
// step, or until a target is read, so that a thousand deaths do not each visit every emitter.
void renew_pursuits(lua_State *L);

#endif
