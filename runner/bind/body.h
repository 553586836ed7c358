// Bodies and their colliders.
#ifndef RUNNER_BIND_BODY_H
#define RUNNER_BIND_BODY_H

#include "bind/appearance.h"
#include "bind/color.h"
#include "bind/groups.h"
#include "model/life.h"
#include "paint/look.h"
#include "script/objects.h"

#include <hazumi/event.h>

// What a collider has beside its shape. A body's traits are those that its new colliders start
// with, and setting one sets it on all of them.
typedef struct collider_traits {
    hz_material material;
    hz_groups groups; // as the game set them; the library also logs what the handlers need
    look style;
} collider_traits;

// The rows for a record with a member `traits`.
// clang-format off
#define TRAIT_FIELDS(record, link)                                                                 \
    {"density", LIVE, &NOT_NEGATIVE, offsetof(record, traits.material.density), link},             \
    {"friction", LIVE, &NOT_NEGATIVE, offsetof(record, traits.material.friction), link},           \
    {"restitution", LIVE, &NOT_NEGATIVE, offsetof(record, traits.material.restitution), link},     \
    {"surface_speed", LIVE, &NUMBER, offsetof(record, traits.material.surface_speed), link},       \
    {"rolling_resistance", LIVE, &NOT_NEGATIVE,                                                    \
     offsetof(record, traits.material.rolling_resistance), link},                                  \
    {"group", LIVE, &GROUPS, offsetof(record, traits.groups.member_of), link},                     \
    {"passes_through", LIVE, &GROUPS, offsetof(record, traits.groups.passes_through), link},       \
    {"logs", LIVE, &GROUPS, offsetof(record, traits.groups.logs), link},                           \
    {"color", LIVE, &COLOR, offsetof(record, traits.style.fill), link},                            \
    {"outline", LIVE, &OUTLINE, offsetof(record, traits.style.outline), link}
// clang-format on

typedef struct body_object {
    hz_body handle;
    bool destroyed; // for Lua; the library's body may last until the frame's events are over
    collider_traits traits;
    appearance appearance;
    uint64_t on_contact, on_contact_stay, on_contact_end, on_hit; // the groups that each handles
    uint64_t on_graze, on_enter, on_leave;
    bool moment_was_set;
    life life;

    // Copies of what the library holds, loaded when they are wanted.
    hz_body_def def;
    hz_mass mass;
    hz_vec2 force;
    float torque;
} body_object;

typedef struct collider_object {
    hz_collider handle;
    const body_object *body; // which the collider keeps alive
    collider_traits traits;
    hz_collider_def def; // loaded when it is wanted
} collider_object;

extern const object_class BODY_CLASS, COLLIDER_CLASS;
extern const value_type BODY, COLLIDER; // hz_body, given as nil for none; hz_collider, only pushed
extern const value_type KEPT_BODY; // never nil; its owner gives it back even once it is destroyed

hz_body read_body(lua_State *L, int index, const char *name);

// The two halves of hz.body: a Body with the defaults, and its place in the world.
body_object *push_new_body(lua_State *L);
void create_body(lua_State *L, int index);

// Takes an ended body out of the world, and lets go of its objects.
void remove_body(lua_State *L, hz_body body);

// Lets go of the objects of a body that the library has destroyed by itself, and of its colliders'.
void retire_lost_bodies(lua_State *L, hz_events events);

// Makes the object of the collider that the body at `body_index` was created with.
void adopt_first_collider(lua_State *L, int body_index);

// Gives the library a collider's traits, with what its body's handlers need.
void store_collider(lua_State *L, const collider_object *collider);
void store_all_colliders(lua_State *L, const body_object *body);

// Methods of Body that have to do with its colliders.
int body_add_collider(lua_State *L);
int body_vertices(lua_State *L);

#endif
