// Finding which bullets of a batch overlap which targets of a grid.
#ifndef HZ_SWARM_SEARCH_H
#define HZ_SWARM_SEARCH_H

#include "swarm/kernels.h"
#include "swarm/strikes.h"

typedef struct hz_search {
    hz_simd simd;
    const hz_allocator *allocator;
    const hz_rules *rules;
    const hz_bullets *bullets;
    hz_strikes *strikes;
} hz_search;

// Adds the strikes of the bullets that have no mark, in no set order. Short of memory, it stops and
// returns false.
bool hz_search_grid(const hz_search *search, const hz_grid *grid, hz_batch batch);

#endif
