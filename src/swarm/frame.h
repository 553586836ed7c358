// What the world hands a swarm for one step.
#ifndef HZ_SWARM_FRAME_H
#define HZ_SWARM_FRAME_H

#include "base/sort.h"
#include "base/team.h"
#include "swarm/grid.h"
#include "swarm/strikes.h"
#include "swarm/touch.h"

#include <hazumi/hit.h>
#include <hazumi/world.h>

typedef HZ_ARRAY(hz_hit) hz_hit_array;

enum { HZ_MOST_GRIDS = 2 };

// Copies of grids that the world owns.
typedef struct hz_grid_list {
    hz_grid items[HZ_MOST_GRIDS];
    int count;
} hz_grid_list;

// How a body moves now, and how it yields to an impulse.
typedef struct hz_mobility {
    hz_vec2 velocity;
    float spin;
    hz_vec2 inverse_mass; // along each axis
    float inverse_moment;
} hz_mobility;

// What a swarm may ask of the bodies, which it knows only as targets.
typedef struct hz_body_link {
    void *context;
    hz_mobility (*mobility)(void *context, hz_body body);
    void (*push)(void *context, hz_body body, hz_vec2 impulse, hz_vec2 arm); // from its centre

    // Is a point within `reach` of the collider's box? False if the collider is gone. It works the
    // box out if `bounds` is all zero, and leaves it there for the next time.
    bool (*surrounds)(void *context, hz_collider collider, hz_rect *bounds, hz_vec2 point,
                      float reach);
} hz_body_link;

// A bullet's part in one of the step's clashes. The step keeps `bullet` up to date.
typedef struct hz_role {
    int32_t bullet;
    float deadline; // the fraction of the step at which it ends; above 1 if it flies on
    int32_t clash;  // twice the clash's index, plus 1 for its side b
} hz_role;

#define HZ_NO_DEADLINE 2.0f

// Room to work in, which swarms use in turn. All zero is ready.
typedef struct hz_workspace {
    hz_strikes strikes;
    hz_target_touches touches;
    struct hz_rounds *rounds; // of a trace, once one has been needed
    hz_int_array forwarding;
    HZ_ARRAY(hz_keyed) keys;
    bool is_over_budget; // a bullet had more than HZ_MOST_TOUCHES in this step
} hz_workspace;

typedef HZ_ARRAY(struct hz_squad) hz_squads; // likewise; see squads.h

typedef struct hz_swarm_frame {
    hz_simd simd;
    hz_team *team;
    const hz_allocator *allocator;
    float time;
    hz_swarm swarm; // for the hits to name
    hz_grid_list targets, graze_targets;
    hz_body_link bodies;
    hz_role *roles; // in order of bullet, then time
    int role_count;
    hz_workspace *workspace;
    hz_squads *squads;
    hz_hit_array *hits, *grazes; // to add to
} hz_swarm_frame;

static inline void hz_workspace_release(hz_workspace *workspace, const hz_allocator *allocator) {
    hz_release(allocator, workspace->strikes.items);
    hz_release(allocator, workspace->touches.items);
    hz_release(allocator, workspace->rounds);
    hz_release(allocator, workspace->forwarding.items);
    hz_release(allocator, workspace->keys.items);
}

#endif
