// The colliders that swarms aim at, as the targets and grids that a swarm takes.
//
// Swarms with the same groups and a like size of bullet share one set. A set keeps the targets that
// are at rest, static or asleep, in a grid that lasts, and builds a grid of the others each frame.
// One at rest that changes is struck from the first and joins the second, until building afresh is
// the cheaper.
#ifndef HZ_WORLD_TARGETS_H
#define HZ_WORLD_TARGETS_H

#include "swarm/frame.h"
#include "world/sightings.h"

enum { HZ_SETTLED, HZ_UNSETTLED, HZ_TARGET_LISTS };

typedef struct hz_target_list {
    HZ_ARRAY(hz_target) targets;
    hz_int_array parts; // one a target
} hz_target_list;

// What a swarm wants of a set.
typedef struct hz_target_request {
    uint64_t groups;
    hz_grid_use use;
} hz_target_request;

typedef struct hz_target_set {
    uint64_t groups;
    hz_grid_use use; // with the slack of its settled grid, which only grows
    hz_target_list lists[HZ_TARGET_LISTS];
    hz_grid grids[HZ_TARGET_LISTS];
    uint64_t settled_in;           // the review that the settled list is of; 0 if it must be made
    uint64_t wanted_in, placed_in; // the last reviews in which a swarm had it, and used it
    int newcomers;                 // targets at rest in the unsettled list
    int64_t debt;                  // the newcomers of every frame since it settled, added up
} hz_target_set;

// All zero is ready. Nothing here affects play: it can all be worked out again.
typedef struct hz_targets {
    hz_sightings sightings;
    HZ_ARRAY(hz_target_set) sets;
    int pool_capacity; // when the sets were last brought up to date
} hz_targets;

// After the bodies' step, which the sightings' review came before: brings the sets up to date.
void hz_targets_catch_up(hz_targets *targets, const hz_physics *physics);

// The grids of the targets as they stand now. They last until the next review.
// False if there is no memory.
bool hz_targets_for(hz_targets *targets, const hz_physics *physics, hz_target_request request,
                    hz_grid_list *grids);

// Keeps the set of a swarm that has no bullets just now.
void hz_targets_keep(hz_targets *targets, hz_target_request request);

// A part as a target, with its body's move in the last step, but with no probe.
hz_target hz_target_of_part(const hz_physics *physics, int part);

// Lets go of the sets that no swarm has asked for since the review.
void hz_targets_tidy(hz_targets *targets, const hz_allocator *allocator);
void hz_targets_release(hz_targets *targets, const hz_allocator *allocator);

#endif
