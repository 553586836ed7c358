// A world's own copies of the patterns that it plays. See blocks.h.
#ifndef HZ_MOTION_PATTERN_POOL_H
#define HZ_MOTION_PATTERN_POOL_H

#include "motion/blocks.h"
#include "motion/pattern.h"

static inline int hz_pattern_pool_add(hz_block_pool *pool, const hz_pattern *pattern,
                                      const hz_allocator *allocator, hz_error *error) {
    return hz_block_pool_add(pool, pattern, hz_pattern_size(pattern), allocator, error);
}

static inline const hz_pattern *hz_pooled_pattern(const hz_block_pool *pool, int entry) {
    return hz_pooled_block(pool, entry);
}

#endif
