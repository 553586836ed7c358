// A strike is a hit in the making: which bullet overlaps which target, or may touch it.
#ifndef HZ_SWARM_STRIKES_H
#define HZ_SWARM_STRIKES_H

#include "base/memory.h"
#include "swarm/target.h"

// That a bullet heeds on one straight stretch, so that a crowd does not cost it the square.
#define HZ_MOST_TOUCHES 512

typedef struct hz_strike {
    uint32_t order; // among the strikes of one bullet
    int32_t bullet;
    const hz_target *target;
} hz_strike;

// It always has room for twice its count, which sorting needs.
typedef HZ_ARRAY(hz_strike) hz_strikes;

static inline bool hz_strikes_reserve(hz_strikes *strikes, const hz_allocator *allocator,
                                      int extra) {
    return HZ_RESERVE(allocator, *strikes, 2 * ((int64_t)strikes->count + extra));
}

// Puts the strikes in order of bullet and `order`, one for each such pair. It is quick when they
// come as a few runs that are in order already.
void hz_strikes_sort(hz_strikes *strikes);

#endif
