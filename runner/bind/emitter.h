// Emitters and their signals, and what scripts and homing aim at.
#ifndef RUNNER_BIND_EMITTER_H
#define RUNNER_BIND_EMITTER_H

#include "script/objects.h"

#include <hazumi/emitter.h>

struct kind_object;

// A point, or else a body, which may be the oldest of a kind.
typedef struct script_target {
    hz_vec2 point;
    hz_body body;
    const struct kind_object *kind;
} script_target;

extern const value_type TARGET; // script_target
extern const value_type HOMING; // of a whole swarm_object; nil for none

// Its record begins with its handle. Its objects are enrolled by slot, and so last until another
// takes that: its bullets may send signals long after it is gone.
extern const object_class EMITTER_CLASS;

// Both read a table of fields and push the Emitter, after what it borrows from. Only the second
// needs a world.
void push_unstarted_emitter(lua_State *L, int fields);
void push_new_emitter(lua_State *L, int fields);

// If the emitter, given by its record, aims at the kind, this is now the body to aim at, or none.
void retarget_emitter(lua_State *L, const void *record, const struct kind_object *kind,
                      hz_body body);

// Pushes its Emitter, or nil.
void push_emitter(lua_State *L, hz_emitter emitter);

// signal.c
extern const value_type PROGRESS; // hz_progress; only pushed
int world_signals(lua_State *L);
void tell_of_signals(lua_State *L);

#endif
