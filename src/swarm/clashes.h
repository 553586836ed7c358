// Finding the bullets that meet other bullets, or a laser, in the coming step.
//
// The smaller swarm becomes the targets of a grid, which the other flies past. Each bullet counts
// for as long as it flies straight: up to the first collider that stops or turns it, or an edge.
#ifndef HZ_SWARM_CLASHES_H
#define HZ_SWARM_CLASHES_H

#include "swarm/step.h"

// Of pairs of bullets that come near each other in a step, between two swarms. It keeps two crowds
// on one spot from taking all the memory.
#define HZ_CLASH_BUDGET (1 << 20)
#define HZ_CLASH_BUDGET_A_BULLET 16

// It comes to a clash unless one of the two has ended by then.
typedef struct hz_approach {
    hz_clash clash;
    bool at_start; // they overlap from the start
} hz_approach;

// All zero is ready.
typedef struct hz_clash_finder {
    HZ_ARRAY(hz_approach) approaches;
    HZ_ARRAY(hz_target) targets;
    hz_grid grid;
    bool is_over_budget;
} hz_clash_finder;

static inline bool hz_can_clash(const hz_swarm_step *swarm) {
    return swarm->bullets->count > 0 && swarm->rules->corner_count > 0;
}

// These add to the finder's approaches. They return false if they had to leave some out, for the
// budget or for want of memory.
bool hz_find_approaches(hz_clash_finder *finder, const hz_swarm_step *a, const hz_swarm_step *b);
bool hz_find_laser_approaches(hz_clash_finder *finder, hz_laser laser, const hz_target *pieces,
                              int count, const hz_swarm_step *swarm);

void hz_clash_finder_release(hz_clash_finder *finder, const hz_allocator *allocator);

#endif
