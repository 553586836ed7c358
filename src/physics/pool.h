// One array that holds every run of corners, with freed runs kept for the next of their size.
#ifndef HZ_PHYSICS_POOL_H
#define HZ_PHYSICS_POOL_H

#include "base/memory.h"
#include "geometry/hull.h"

#define HZ_POOL_SIZES 48

// All zero is an empty pool.
typedef struct hz_pool {
    HZ_ARRAY(hz_corner) cells;
    int32_t first_free[HZ_POOL_SIZES]; // a cell plus one, or 0
} hz_pool;

// How many cells a run of `count` really takes.
int hz_pool_run_size(int count);

// Makes room for runs whose real sizes add up to `cells`. This may move the array.
bool hz_pool_reserve(hz_pool *pool, const hz_allocator *allocator, int64_t cells);

// The first cell of a run. Room must have been reserved.
int hz_pool_take(hz_pool *pool, int count);
void hz_pool_free(hz_pool *pool, int first, int count);

#endif
