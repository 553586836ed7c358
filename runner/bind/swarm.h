// Swarms and their bullets.
#ifndef RUNNER_BIND_SWARM_H
#define RUNNER_BIND_SWARM_H

#include "bind/aim.h"
#include "bind/appearance.h"
#include "bind/playing.h"
#include "paint/look.h"
#include "script/objects.h"

#include <hazumi/homing.h>
#include <hazumi/random.h>
#include <hazumi/swarm.h>

typedef struct swarm_object {
    hz_swarm handle;
    const struct kind_object *kind;   // whose bullets it holds, or NULL
    const struct kind_object *quarry; // that it homes on, or NULL
    float turn_rate;                  // at which it does, whenever that has an object

    aim aims[REACH_KINDS];
    look style;
    appearance appearance;
    hz_random random;
    int64_t clears;       // so far; each gives the bullets' indices to others
    int64_t cleared_step; // the step after which the latest was

    // Copies of what the library holds, loaded when they are wanted.
    hz_swarm_def def;
    hz_homing homing;
    hz_swarm_counts counts;
} swarm_object;

extern const object_class SWARM_CLASS, BULLET_CLASS;
extern const value_type GLOW; // float

// The two halves of hz.swarm. The first needs no world, and pushes what the Swarm borrows after it.
swarm_object *push_unmade_swarm(lua_State *L, int fields);
void create_swarm(lua_State *L, int index);

// If the swarm homes on the kind, this is now the body to turn to, or none.
void retarget_homing(lua_State *L, const swarm_object *swarm, const struct kind_object *kind,
                     hz_body body);

// Brings each swarm's targets up to date, before a step.
void aim_swarms(lua_State *L);

// A Bullet stands for an index, and so lasts until the next step or clearing, unless it is
// followed: then it lasts as long as its bullet. Taking its handle follows it.
void push_bullet(lua_State *L, const swarm_object *swarm, int index);
bool bullet_exists(lua_State *L, const swarm_object *swarm, int index);
hz_bullet_handle self_bullet_handle(lua_State *L); // of the Bullet that is first on the stack
hz_bullet_handle read_bullet_handle(lua_State *L, int index, const char *name);
void push_followed_bullet(lua_State *L, hz_bullet_handle handle); // nil for none

// The index and the swarm of a Bullet, given its record. Fails if it is stale.
int find_bullet(lua_State *L, void *record, hz_swarm *swarm);

// The rows for what every bullet has, in a record with the members `bullet` and `cursors`.
// clang-format off
#define BULLET_FIELDS(record, access, link)                                                        \
    {"position", access, &VEC2, offsetof(record, bullet.position), link},                          \
    {"velocity", access, &VEC2, offsetof(record, bullet.velocity), link},                          \
    {"acceleration", access, &VEC2, offsetof(record, bullet.acceleration), link},                  \
    {"lifetime", access, &NATURAL, offsetof(record, bullet.lifetime), link},                       \
    {"cursors", (access) & FIXED, &BULLET_CURSORS, offsetof(record, cursors), NULL},               \
    {"user_data", access, &INTEGER, offsetof(record, bullet.user_data), link}
// clang-format on

// Spawns a bullet from a table of its fields, and pushes it, or nil if the swarm is full.
void push_spawned_bullet(lua_State *L, const swarm_object *swarm, int fields);

// Methods of Swarm that make or find bullets. Those that make several are Kind's too.
int swarm_spawn(lua_State *L);
int swarm_bullets(lua_State *L);
int swarm_cancel(lua_State *L);
int swarm_ring(lua_State *L);
int swarm_fan(lua_State *L);
int swarm_line(lua_State *L);
int swarm_spray(lua_State *L);

#endif
