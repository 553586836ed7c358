#include "motion/cursor_set.h"

static const hz_pooled_cursor NO_CURSOR = {.pattern = HZ_NONE};

bool hz_pool_cursor(hz_block_pool *pool, const hz_cursor *cursor, const hz_allocator *allocator,
                    hz_pooled_cursor *pooled, hz_error *error) {
    *pooled = NO_CURSOR;
    if (!cursor || !cursor->pattern) {
        return true;
    }
    pooled->head = hz_playhead_of(cursor);
    pooled->pattern = hz_pattern_pool_add(pool, cursor->pattern, allocator, error);
    return pooled->pattern != HZ_NONE;
}

void hz_drop_cursor(hz_block_pool *pool, hz_pooled_cursor cursor) {
    if (cursor.pattern != HZ_NONE) {
        hz_block_pool_drop(pool, cursor.pattern);
    }
}

void hz_cursor_set_put(hz_cursor_set *set, hz_block_pool *pool, int index,
                       hz_pooled_cursor cursor) {
    hz_pooled_cursor old = set->in_use >> index & 1 ? set->cursors[index] : NO_CURSOR;
    if (cursor.pattern == HZ_NONE) {
        set->cursors[index] = (hz_pooled_cursor){0};
        set->in_use &= ~(1U << index);
    } else {
        hz_block_pool_hold(pool, cursor.pattern);
        set->cursors[index] = cursor;
        set->in_use |= 1U << index;
    }
    hz_drop_cursor(pool, old);
}

hz_cursor hz_cursor_set_get(const hz_cursor_set *set, const hz_block_pool *pool, int index) {
    hz_pooled_cursor cursor = set->cursors[index];
    return set->in_use >> index & 1
               ? hz_cursor_of(cursor.head, hz_pooled_pattern(pool, cursor.pattern))
               : (hz_cursor){0};
}

hz_cursor_set hz_cursor_set_copy(const hz_cursor_set *set, hz_block_pool *pool) {
    for (uint32_t left = set->in_use; left;) {
        hz_block_pool_hold(pool, set->cursors[hz_take_bit(&left)].pattern);
    }
    return *set;
}

void hz_cursor_set_clear(hz_cursor_set *set, hz_block_pool *pool) {
    for (uint32_t left = set->in_use; left;) {
        hz_cursor_set_put(set, pool, hz_take_bit(&left), NO_CURSOR);
    }
}

void hz_cursor_set_orders(const hz_cursor_set *set, const hz_block_pool *pool, hz_orders *orders) {
    orders->axes = (hz_driven_axes){{0}};
    for (uint32_t left = set->in_use; left;) {
        hz_pooled_cursor cursor = set->cursors[hz_take_bit(&left)];
        hz_take_orders(orders, cursor.head, hz_pooled_pattern(pool, cursor.pattern));
    }
}

hz_driven_axes hz_cursor_set_advance(hz_cursor_set *set, const hz_block_pool *pool) {
    hz_driven_axes stopped = {{0}};
    for (uint32_t left = set->in_use; left;) {
        hz_pooled_cursor *cursor = &set->cursors[hz_take_bit(&left)];
        hz_pass_frame(&cursor->head, hz_pooled_pattern(pool, cursor->pattern), &stopped);
    }
    return stopped;
}
