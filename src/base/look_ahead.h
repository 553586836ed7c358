// Fetching memory ahead of a pass over more of it than the caches hold.
#ifndef HZ_BASE_LOOK_AHEAD_H
#define HZ_BASE_LOOK_AHEAD_H

#include "base/compiler.h"

#include <stddef.h>

enum { HZ_CACHE_LINE = 64 };

// What it fetches need not be inside anything.
HZ_INLINE void hz_fetch(const void *address, size_t offset) {
    HZ_PREFETCH((const void *)((uintptr_t)address + offset)); // NOLINT(performance-no-int-to-ptr)
}

HZ_INLINE void hz_look_ahead(const void *address) {
    hz_fetch(address, 2048);
}

// All of a later row of a table.
HZ_INLINE void hz_look_past(const void *row, size_t size) {
    enum { ROWS = 96 };
    for (size_t at = 0; at < size; at += HZ_CACHE_LINE) {
        hz_fetch(row, ROWS * size + at);
    }
}

#define HZ_LOOK_PAST(row) hz_look_past(&(row), sizeof(row))

#endif
