#include "motion/pattern_pool.h"

#include "base/check.h"

#include <string.h>

// With the word before it.
static int words_of(const hz_pattern *pattern) {
    return 1 + (int)(hz_pattern_size(pattern) / sizeof(int32_t));
}

static int32_t *bucket_of(const hz_pattern_pool *pool, const hz_pattern *pattern) {
    return &pool->buckets.items[pattern->digest[0] % (uint32_t)pool->buckets.count];
}

static int find(const hz_pattern_pool *pool, const hz_pattern *pattern) {
    int entry = pool->buckets.count > 0 ? *bucket_of(pool, pattern) - 1 : HZ_NONE;
    while (entry != HZ_NONE && !hz_pattern_equals(hz_pooled_pattern(pool, entry), pattern)) {
        entry = pool->entries.items[entry].next - 1;
    }
    return entry;
}

static void link_entry(hz_pattern_pool *pool, int entry) {
    int32_t *bucket = bucket_of(pool, hz_pooled_pattern(pool, entry));
    pool->entries.items[entry].next = *bucket;
    *bucket = entry + 1;
}

static bool reserve_buckets(hz_pattern_pool *pool, const hz_allocator *allocator, int needed) {
    if (needed <= pool->buckets.count) {
        return true;
    }
    if (!HZ_RESERVE(allocator, pool->buckets, needed)) {
        return false;
    }
    pool->buckets.count = pool->buckets.capacity;
    memset(pool->buckets.items, 0, (size_t)pool->buckets.count * sizeof(int32_t));
    for (int entry = 0; entry < pool->entries.count; entry++) {
        if (hz_slot_in_use(&pool->slots, entry)) {
            link_entry(pool, entry);
        }
    }
    return true;
}

static void close_gaps(hz_pattern_pool *pool) {
    int32_t *words = pool->words.items;
    int kept = 0;
    for (int at = 0, count; at < pool->words.count; at += count) {
        const int32_t *from = words + at;
        int entry = from[0];
        count = words_of((const void *)(from + 1));
        if (entry != HZ_NONE) {
            memmove(words + kept, from, (size_t)count * sizeof *words);
            pool->entries.items[entry].start = kept + 1;
            kept += count;
        }
    }
    pool->words.count = kept;
    pool->dead_words = 0;
}

// A third of the array is left free, so that the copying is paid for by the patterns that fill it.
static bool reserve_words(hz_pattern_pool *pool, const hz_allocator *allocator, int extra) {
    if (extra <= pool->words.capacity - pool->words.count) {
        return true;
    }
    int64_t needed = ((int64_t)pool->words.count - pool->dead_words + extra) * 3 / 2;
    if (!HZ_RESERVE(allocator, pool->words, needed)) {
        return false;
    }
    close_gaps(pool);
    return true;
}

// Returns where the pattern starts in the array, or HZ_NONE. One that the user read from the pool,
// and that has been dropped since, is taken back where it lies: making room could overwrite it.
static int store(hz_pattern_pool *pool, const hz_allocator *allocator, const hz_pattern *pattern) {
    uintptr_t offset = ((uintptr_t)pattern - (uintptr_t)pool->words.items) / sizeof(int32_t);
    if (offset < (uintptr_t)pool->words.count) {
        pool->dead_words -= words_of(pattern);
        return (int)offset;
    }
    if (!reserve_words(pool, allocator, words_of(pattern))) {
        return HZ_NONE;
    }
    int start = pool->words.count + 1;
    memcpy(pool->words.items + start, pattern, hz_pattern_size(pattern));
    pool->words.count += words_of(pattern);
    return start;
}

int hz_pattern_pool_add(hz_pattern_pool *pool, const hz_pattern *pattern,
                        const hz_allocator *allocator, hz_error *error) {
    int entry = find(pool, pattern);
    if (entry != HZ_NONE) {
        hz_pattern_pool_hold(pool, entry);
        return entry;
    }
    int entries = hz_slots_needed(&pool->slots, 1), start = HZ_NONE;
    if (hz_slots_reserve(&pool->slots, allocator, 1) &&
        HZ_RESERVE(allocator, pool->entries, entries) &&
        reserve_buckets(pool, allocator, entries)) {
        start = store(pool, allocator, pattern);
    }
    if (start == HZ_NONE) {
        hz_fail_memory(error);
        return HZ_NONE;
    }
    entry = hz_slots_take(&pool->slots);
    pool->words.items[start - 1] = entry;
    pool->entries.count = entries;
    pool->entries.items[entry] = (hz_pool_entry){.start = start, .holders = 1};
    link_entry(pool, entry);
    return entry;
}

void hz_pattern_pool_drop(hz_pattern_pool *pool, int entry) {
    hz_pool_entry *dropped = &pool->entries.items[entry];
    if (--dropped->holders > 0) {
        return;
    }
    const hz_pattern *pattern = hz_pooled_pattern(pool, entry);
    int32_t *link = bucket_of(pool, pattern);
    while (*link != entry + 1) {
        link = &pool->entries.items[*link - 1].next;
    }
    *link = dropped->next;
    pool->words.items[dropped->start - 1] = HZ_NONE;
    pool->dead_words += words_of(pattern);
    hz_slots_free(&pool->slots, entry);
}

// Where a pattern lies in the array has no effect on any frame.
void hz_pattern_pool_hash(const hz_pattern_pool *pool, hz_hasher *hasher) {
    hz_slots_hash(&pool->slots, hasher);
    for (int entry = 0; entry < pool->entries.count; entry++) {
        if (hz_slot_in_use(&pool->slots, entry)) {
            const hz_pattern *pattern = hz_pooled_pattern(pool, entry);
            hz_hash_words(hasher, pattern->digest, sizeof pattern->digest);
            hz_hash_int(hasher, pool->entries.items[entry].holders);
        }
    }
}

void hz_pattern_pool_release(hz_pattern_pool *pool, const hz_allocator *allocator) {
    hz_slots_release(&pool->slots, allocator);
    hz_release(allocator, pool->entries.items);
    hz_release(allocator, pool->buckets.items);
    hz_release(allocator, pool->words.items);
}
