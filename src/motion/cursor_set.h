// The cursors of an object in a world. Each one that is in use holds its pattern in the pool.
#ifndef HZ_MOTION_CURSOR_SET_H
#define HZ_MOTION_CURSOR_SET_H

#include "base/compiler.h"
#include "motion/orders.h"
#include "motion/pattern_pool.h"

typedef struct hz_pooled_cursor {
    int32_t pattern; // its entry, or HZ_NONE for no cursor
    hz_playhead head;
} hz_pooled_cursor;

// All zero is an empty set, and hz_hash_words can take it as it is.
typedef struct hz_cursor_set {
    uint32_t in_use; // a bit for each cursor
    hz_pooled_cursor cursors[HZ_MAX_CURSORS];
} hz_cursor_set;

// Takes a user's cursor, which has been checked and may be NULL, and holds its pattern once. False
// if there is no memory.
bool hz_pool_cursor(hz_block_pool *pool, const hz_cursor *cursor, const hz_allocator *allocator,
                    hz_pooled_cursor *pooled, hz_error *error);
void hz_drop_cursor(hz_block_pool *pool, hz_pooled_cursor cursor);

void hz_cursor_set_put(hz_cursor_set *set, hz_block_pool *pool, int index, hz_pooled_cursor cursor);
hz_cursor hz_cursor_set_get(const hz_cursor_set *set, const hz_block_pool *pool, int index);
hz_cursor_set hz_cursor_set_copy(const hz_cursor_set *set, hz_block_pool *pool);
void hz_cursor_set_clear(hz_cursor_set *set, hz_block_pool *pool);

void hz_cursor_set_orders(const hz_cursor_set *set, const hz_block_pool *pool, hz_orders *orders);

// Advances each by a frame, and returns the axes of those that this stops.
hz_driven_axes hz_cursor_set_advance(hz_cursor_set *set, const hz_block_pool *pool);

#endif
