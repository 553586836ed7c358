#include "physics/pool.h"

#include "base/compiler.h"

#include <string.h>

// Runs up to this long have a size of their own; longer ones are rounded up to a power of two.
enum { EXACT_SIZES = 16 };

int hz_pool_run_size(int count) {
    return count <= EXACT_SIZES ? count : 2 << hz_highest_bit((uint32_t)count - 1);
}

static int size_class(int count) {
    return count <= EXACT_SIZES ? count : EXACT_SIZES + hz_highest_bit((uint32_t)count - 1);
}

bool hz_pool_reserve(hz_pool *pool, const hz_allocator *allocator, int64_t cells) {
    return HZ_RESERVE(allocator, pool->cells, pool->cells.count + cells);
}

int hz_pool_take(hz_pool *pool, int count) {
    int32_t *first_free = &pool->first_free[size_class(count)];
    if (*first_free == 0) {
        pool->cells.count += hz_pool_run_size(count);
        return pool->cells.count - hz_pool_run_size(count);
    }
    int first = *first_free - 1;
    memcpy(first_free, &pool->cells.items[first], sizeof *first_free);
    return first;
}

void hz_pool_free(hz_pool *pool, int first, int count) {
    int32_t *first_free = &pool->first_free[size_class(count)];
    memcpy(&pool->cells.items[first], first_free, sizeof *first_free);
    *first_free = first + 1;
}
