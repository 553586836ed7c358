// Fetching memory ahead of a pass over more of it than the caches hold.
#ifndef HZ_BASE_LOOK_AHEAD_H
#define HZ_BASE_LOOK_AHEAD_H

#include "base/compiler.h"

#include <stddef.h>

enum { HZ_CACHE_LINE = 64 };

// What it fetches need not be inside anything.
HZ_INLINE void hz_look_ahead(const void *address) {
    enum { DISTANCE = 2048 };
    HZ_PREFETCH((const void *)((uintptr_t)address + DISTANCE)); // NOLINT(performance-no-int-to-ptr)
}

// The same for all of a row of a table.
HZ_INLINE void hz_look_past(const void *row, size_t size) {
    for (size_t at = 0; at < size; at += HZ_CACHE_LINE) {
        hz_look_ahead((const char *)row + at);
    }
}

#define HZ_LOOK_PAST(row) hz_look_past(&(row), sizeof(row))

#endif
