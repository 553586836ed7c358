// Makes the objects of kinds.
#ifndef RUNNER_MODEL_SPAWN_H
#define RUNNER_MODEL_SPAWN_H

#include "bind/tuple.h"

#include <hazumi/hazumi.h>

// The ints are places on the stack, and all but the first may be 0.
typedef struct spawn_order {
    int kind;
    int fields;     // a table of those that differ from the kind's
    int parent;     // a Body
    tuple position; // these two come before the fields, unless they are empty
    tuple velocity;
    hz_vec2 drift; // the velocity of an object that is given no motion
} spawn_order;

// Pushes the new Body or Bullet, or nil if the kind is at its limit.
void spawn(lua_State *L, const spawn_order *order);

// The position and the velocity, if that is no pattern, that a kind of objects declares.
hz_bullet start_of_kind(lua_State *L, int kind);

// Fails as spawning would on the fields, and needs no world.
void check_spawn(lua_State *L, int kind, int fields);

int kind_spawn(lua_State *L);

#endif
