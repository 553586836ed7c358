// Coding the values that several sections have.
#ifndef HZ_WORLD_SNAPSHOT_VALUES_H
#define HZ_WORLD_SNAPSHOT_VALUES_H

#include "world/snapshot/sections.h"

HZ_INLINE void hz_code_motion(hz_coder *coder, hz_motion *motion, float limit) {
    hz_code_floats(coder, motion, offsetof(hz_motion, unused), limit);
}

// All but its pointers, within a record. What is allowed depends on its kind and its use.
HZ_INLINE void hz_code_shape(hz_coder *coder, hz_shape *shape) {
    HZ_CHOICE(coder, shape->type, HZ_SHAPE_TILES);
    HZ_FLAG(coder, shape->hollow);
    HZ_IF_SET(HZ_WORDS, coder, shape->pose);
    HZ_WORDS(coder, shape->radius);
    HZ_WORDS(coder, shape->a);
    HZ_IF_SET(HZ_WORDS, coder, shape->b);
    HZ_WORDS(coder, shape->count);
    HZ_IF_SET(HZ_WORDS, coder, shape->columns);
    HZ_IF_SET(HZ_WORDS, coder, shape->rows);
}

HZ_INLINE void hz_code_contact(hz_coder *coder, hz_contact *contact, const hz_contact *last) {
    HZ_CHOICE(coder, contact->phase, HZ_CONTACT_END);
    HZ_IF_CHANGED(HZ_LONGS, coder, contact, last, body_a);
    HZ_LONGS(coder, contact->body_b);
    HZ_IF_CHANGED(HZ_LONGS, coder, contact, last, collider_a);
    HZ_LONGS(coder, contact->collider_b);
    HZ_WORDS(coder, contact->normal);
    HZ_ASSIGN(coder, contact->point_count, int, hz_code_byte(coder, contact->point_count, 2));
    for (int i = 0; i < contact->point_count; i++) {
        HZ_WORDS(coder, contact->points[i]);
    }
    HZ_WORDS(coder, contact->friction_impulse);
}

// A pool of patterns or scripts: its slots, and each block as its numbers and then its names. The
// holders are counted as later sections name them.
HZ_INLINE void hz_code_blocks(hz_coder *coder, hz_block_pool *pool,
                              int (*name_count_of)(const void *block)) {
    if (!hz_code_slots(coder, &pool->slots) ||
        !HZ_PROVIDE(coder, hz_block_pool_start_refill(pool, coder->allocator))) {
        return;
    }
    HZ_EACH_LIVE(coder, &pool->slots, entry) {
        char *block = coder->reads ? NULL : (char *)hz_pooled_block(pool, entry);
        int words = hz_code_count(coder, block ? (int)(hz_pooled_size(pool, entry) / 4) : 0, 4);
        int names = hz_code_int(coder, block ? name_count_of(block) : 0, 0,
                                (words - HZ_DIGEST_WORDS) / (HZ_NAME_ROOM / 4));
        size_t size = (size_t)words * 4, text_size = (size_t)names * HZ_NAME_ROOM;
        if (HZ_REQUIRE(coder, words >= HZ_DIGEST_WORDS) && coder->reads) {
            block = hz_block_pool_refill(pool, entry, size, coder->allocator);
            hz_had_memory(coder, block);
        }
        if (block) {
            hz_code(coder, block, size - text_size, 4);
            hz_code(coder, block + size - text_size, text_size, 1);
        }
    }
    (void)HZ_PROVIDE(coder, hz_block_pool_finish_refill(pool, coder->allocator));
}

static inline uint64_t hz_room_for_blocks(const hz_block_pool *pool) {
    return HZ_ROOM_FOR(pool->slots.table) + (uint64_t)pool->words.count * sizeof(int32_t);
}

// An entry of a pool, which a reader holds once more. Returns whether all is well.
HZ_INLINE bool hz_code_holding(hz_coder *coder, int32_t *entry, hz_block_pool *pool) {
    HZ_WORDS(coder, *entry);
    if (HZ_REQUIRE(coder, hz_slot_is_live(&pool->slots, *entry)) && coder->reads) {
        hz_block_pool_hold(pool, *entry);
    }
    return !coder->has_failed;
}

#endif
