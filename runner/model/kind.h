// Kinds: the blueprints of a game's objects. A kind is read once, with no world, and then spawns
// bodies, or bullets in a swarm of its own, in whichever stage is in play.
#ifndef RUNNER_MODEL_KIND_H
#define RUNNER_MODEL_KIND_H

#include "bind/body.h"

// The first three are those of hz_body_type.
typedef enum kind_type {
    KIND_DYNAMIC,
    KIND_KINEMATIC,
    KIND_STATIC,
    KIND_ACTOR,
    KIND_BULLET
} kind_type;

typedef struct kind_object {
    int type;
    int dimensions;
    int limit;       // 0 for none
    bool is_pursued; // by an emitter or a swarm, in some stage
    bool has_arena;  // of its own, for bullets
} kind_object;

extern const object_class KIND_CLASS;
extern const value_type KIND_TYPE_VALUE; // int

// What a Kind keeps beside its fields and parameters. No name of those can be one of these.
#define KEPT_BODY_MODEL "#body"      // a Body that is in no world, for spawning to copy
#define KEPT_RECIPE "#recipe"        // likewise
#define KEPT_SWARM_FIELDS "#swarm"   // of a bullet kind: the table for hz.swarm
#define KEPT_BULLET_FIELDS "#bullet" // and what its bullets are given unless a call says otherwise

void push_all_kinds(lua_State *L);                     // a table, in no fixed order
void push_kind(lua_State *L, const kind_object *kind); // nil for NULL

#endif
