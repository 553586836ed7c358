// Finds the pairs of parts that are near each other. Each part has a box with room to move, in one
// of three trees; only a part that leaves its box is searched for again.
#ifndef HZ_PHYSICS_BROAD_PHASE_H
#define HZ_PHYSICS_BROAD_PHASE_H

#include "base/atomic.h"
#include "base/team.h"
#include "physics/pairs.h"
#include "physics/tree.h"

typedef enum hz_tree_name {
    HZ_AWAKE_TREE,
    HZ_GUARD_TREE,   // awake too, but far-sighted: what no fast body may skip
    HZ_RESTING_TREE, // costs nothing in a frame
    HZ_NO_TREE,
} hz_tree_name;

// The new pairs of one stretch of a tree's leaf nodes, which a thread has found and which are still
// to be added. A stretch that has more, or lies in a crowd, is searched again by the step's own
// thread.
enum { HZ_STRETCH_NODES = 16, HZ_MOST_FINDS = 4 * HZ_STRETCH_NODES * HZ_LANES };

typedef struct hz_finds {
    int count; // above HZ_MOST_FINDS if there were more
    hz_offer items[HZ_MOST_FINDS];
} hz_finds;

typedef struct hz_broad_phase {
    hz_tree trees[HZ_NO_TREE];
    hz_keyed *sort_scratch;
    int capacity;
    HZ_ARRAY(hz_finds) finds; // used within a search
} hz_broad_phase;

// Gives each tree room for all the parts, so that moving one between them cannot fail.
bool hz_broad_phase_reserve(hz_physics *physics, int part_count);
void hz_broad_phase_release(hz_broad_phase *broad_phase, const hz_allocator *allocator);

// Puts a part in the right tree at its body's pose. The next search finds all its pairs.
void hz_broad_phase_place(hz_physics *physics, int part);
void hz_broad_phase_withdraw(hz_physics *physics, int part);

// Moves a part that has all its pairs to the resting tree, with no new search.
void hz_broad_phase_lay_down(hz_physics *physics, int part);

// Fits the awake parts' boxes to their poses and forecasts, and adds the new pairs.
void hz_broad_phase_update(hz_physics *physics);

// One tree, for the threads that share work on it.
typedef struct hz_tree_job {
    hz_physics *physics;
    hz_tree_name name;
    hz_atomic has_moved; // some leaf has, when the work is done
} hz_tree_job;

HZ_DECLARE_WORK(hz_fit_boxes); // of leaf nodes

typedef struct hz_sieve hz_sieve;

// Given a sieve, it adds the new pairs of some leaf nodes. Given `finds`, it changes only those.
HZ_DECLARE_KERNEL(void, hz_search_pairs,
                  (hz_physics * physics, hz_tree_name tree, int first, int end, hz_sieve *sieve,
                   hz_finds *finds));

#endif
