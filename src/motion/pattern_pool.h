// A world's own copies of the patterns that it plays, so that the user may destroy theirs.
//
// Equal patterns share an entry. An entry counts its holders, and goes with the last of them. The
// patterns lie end to end in one array, whose gaps are closed when it fills up, so patterns that
// come and go allocate nothing.
#ifndef HZ_MOTION_PATTERN_POOL_H
#define HZ_MOTION_PATTERN_POOL_H

#include "base/slots.h"
#include "motion/pattern.h"

typedef struct hz_pool_entry {
    int32_t start; // in `words`
    int32_t holders;
    int32_t next; // in its bucket: an entry plus one, or 0
} hz_pool_entry;

// All zero is an empty pool.
typedef struct hz_pattern_pool {
    hz_slots slots;
    HZ_ARRAY(hz_pool_entry) entries; // one for each slot
    hz_int_array buckets;            // by digest: an entry plus one, or 0
    hz_int_array words;              // each pattern follows a word with its entry, or HZ_NONE
    int dead_words;
} hz_pattern_pool;

// Finds or makes the entry that equals a pattern, and holds it once. Returns it, or HZ_NONE with
// nothing changed. It compares the whole pattern, so for many holders call it once and then hold.
int hz_pattern_pool_add(hz_pattern_pool *pool, const hz_pattern *pattern,
                        const hz_allocator *allocator, hz_error *error);

static inline void hz_pattern_pool_hold(hz_pattern_pool *pool, int entry) {
    pool->entries.items[entry].holders++;
}

void hz_pattern_pool_drop(hz_pattern_pool *pool, int entry);

// The pointer lasts until the next hz_pattern_pool_add of a new pattern.
static inline const hz_pattern *hz_pooled_pattern(const hz_pattern_pool *pool, int entry) {
    const void *words = pool->words.items + pool->entries.items[entry].start;
    return words;
}

void hz_pattern_pool_hash(const hz_pattern_pool *pool, hz_hasher *hasher);
void hz_pattern_pool_release(hz_pattern_pool *pool, const hz_allocator *allocator);

#endif
