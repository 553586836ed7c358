// Emitters and their signals, and what scripts and homing aim at.
#ifndef RUNNER_BIND_EMITTER_H
#define RUNNER_BIND_EMITTER_H

#include "script/objects.h"

#include <hazumi/emitter.h>

// A point, or else a body.
typedef struct script_target {
    hz_vec2 point;
    hz_body body;
} script_target;

extern const value_type TARGET; // script_target
extern const value_type HOMING; // of a whole swarm_object; nil for none

// Its record begins with its handle. Its objects are enrolled by slot, and so last until another
// takes that: its bullets may send signals long after it is gone.
extern const object_class EMITTER_CLASS;

// Pushes its Emitter, or nil.
void push_emitter(lua_State *L, hz_emitter emitter);

// signal.c
extern const value_type PROGRESS; // hz_progress; only pushed
int world_signals(lua_State *L);
void tell_of_signals(lua_State *L);

#endif
