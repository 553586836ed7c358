// The world, and what the files of public functions share.
//
// A public function looks its handle up, checks its arguments, and calls the layers below. Those
// write a failure into world->error, and hz_report then names the function and tells the callback.
// Arithmetic that changes the world runs between hz_float_mode_enter and hz_float_mode_leave.
#ifndef HZ_WORLD_WORLD_H
#define HZ_WORLD_WORLD_H

#include "base/check.h"
#include "base/float_mode.h"
#include "motion/pattern_pool.h"
#include "physics/physics.h"
#include "world/bomb.h"
#include "world/bullet_cursors.h"
#include "world/character_glides.h"
#include "world/director.h"
#include "world/draw_list.h"
#include "world/drivers.h"
#include "world/laser_table.h"
#include "world/query_scope.h"
#include "world/swarm_table.h"

#include <hazumi/hazumi.h>

typedef struct hz_spare hz_spare;

struct hz_world {
    hz_allocator allocator;
    hz_error_callback *on_error;
    void *error_context;
    hz_error error;

    uint64_t frames;
    hz_physics physics;
    hz_swarm_table swarms;
    hz_laser_table lasers;
    hz_bomb bomb;
    hz_director director;
    hz_block_pool patterns;
    hz_driver_table drivers;
    hz_troupes troupes;
    hz_glides glides;

    hz_view view;
    hz_draw_list draw_list;
    HZ_ARRAY(hz_body) moved_bodies;
    hz_query_scratch queries;
    hz_spare *spare; // once it has been restored
};

// Frees what its tables and scratch arrays hold.
void hz_world_release(hz_world *world);

// Reports the failure that is in world->error, and returns its status. The world may be NULL.
hz_status hz_report(hz_world *world, const char *function);
#define HZ_REPORT(world) hz_report(world, __func__)

// The slot that a handle names. For a stale one they report the failure, and give HZ_NONE.
int hz_find_body(hz_world *world, hz_body body, const char *function);
int hz_find_collider(hz_world *world, hz_collider collider, const char *function);
int hz_find_joint(hz_world *world, hz_joint joint, const char *function);
int hz_find_swarm(hz_world *world, hz_swarm swarm, const char *function);
int hz_find_laser(hz_world *world, hz_laser laser, const char *function);

// For an argument that may name a body or be the zero handle. It reports nothing itself.
bool hz_check_body_or_none(hz_world *world, const char *name, hz_body body);

// These declare `slot`, or return `failure` from the calling function.
#define HZ_FIND_OR_RETURN(find, slot, world, handle, failure)                                      \
    int slot = find(world, handle, __func__); /* NOLINT(bugprone-macro-parentheses) */             \
    if ((slot) == HZ_NONE) {                                                                       \
        return failure;                                                                            \
    }
#define HZ_BODY_OR_RETURN(slot, world, body, failure)                                              \
    HZ_FIND_OR_RETURN(hz_find_body, slot, world, body, failure)
#define HZ_COLLIDER_OR_RETURN(slot, world, collider, failure)                                      \
    HZ_FIND_OR_RETURN(hz_find_collider, slot, world, collider, failure)
#define HZ_SWARM_OR_RETURN(slot, world, swarm, failure)                                            \
    HZ_FIND_OR_RETURN(hz_find_swarm, slot, world, swarm, failure)

// False for no world, and within the contact hook, when it reports that. Every function that
// changes the world asks first; the caller's status is then HZ_BAD_ARGUMENT.
bool hz_may_change(hz_world *world, const char *function);

// For such a function that returns a status: these declare `slot`, or return the failure.
#define HZ_TO_CHANGE(find, slot, world, handle)                                                    \
    if (!hz_may_change(world, __func__)) {                                                         \
        return HZ_BAD_ARGUMENT;                                                                    \
    }                                                                                              \
    HZ_FIND_OR_RETURN(find, slot, world, handle, HZ_STALE_HANDLE)
#define HZ_BODY_TO_CHANGE(slot, world, body) HZ_TO_CHANGE(hz_find_body, slot, world, body)
#define HZ_COLLIDER_TO_CHANGE(slot, world, collider)                                               \
    HZ_TO_CHANGE(hz_find_collider, slot, world, collider)

// Runs a statement in the standard floating-point mode.
#define HZ_IN_STANDARD_MODE(...)                                                                   \
    do {                                                                                           \
        hz_float_mode callers_mode = hz_float_mode_enter();                                        \
        __VA_ARGS__;                                                                               \
        hz_float_mode_leave(callers_mode);                                                         \
    } while (0)

#endif
