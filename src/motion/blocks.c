#include "motion/blocks.h"

#include "base/check.h"

#include <string.h>

// The words before a block in a pool. Its length is in words, and counts these.
enum { ENTRY, LENGTH, PREFIX };

// The allocator stands just before the block, where copies of the block do not take it along.
void *hz_block_allocate(size_t size, const hz_allocator *allocator) {
    hz_allocator *memory = hz_allocate(allocator, 1, sizeof *memory + size);
    if (!memory) {
        return NULL;
    }
    *memory = *allocator;
    return memory + 1;
}

void hz_block_destroy(void *block) {
    if (block) {
        hz_allocator *memory = (hz_allocator *)block - 1;
        hz_allocator allocator = *memory;
        hz_release(&allocator, memory);
    }
}

char *hz_block_append(char *end, const void *items, int count, size_t item_size) {
    size_t size = (size_t)count * item_size;
    return size > 0 ? (char *)memcpy(end, items, size) + size : end;
}

void hz_block_sign(uint32_t digest[HZ_DIGEST_WORDS], hz_hasher hasher) {
    uint64_t bits = hz_mix(hasher.state);
    digest[0] = (uint32_t)bits;
    digest[1] = (uint32_t)(bits >> 32);
}

static int length_of(size_t size) {
    return PREFIX + (int)(size / sizeof(int32_t));
}

static int32_t *prefix_of(const hz_block_pool *pool, int entry) {
    return pool->words.items + pool->entries.items[entry].start - PREFIX;
}

static int32_t *bucket_of(const hz_block_pool *pool, const uint32_t *digest) {
    return &pool->buckets.items[digest[0] % (uint32_t)pool->buckets.count];
}

static int find(const hz_block_pool *pool, const void *block, size_t size) {
    int entry = pool->buckets.count > 0 ? *bucket_of(pool, block) - 1 : HZ_NONE;
    while (entry != HZ_NONE && (prefix_of(pool, entry)[LENGTH] != length_of(size) ||
                                memcmp(hz_pooled_block(pool, entry), block, size) != 0)) {
        entry = pool->entries.items[entry].next - 1;
    }
    return entry;
}

static void link_entry(hz_block_pool *pool, int entry) {
    int32_t *bucket = bucket_of(pool, hz_pooled_block(pool, entry));
    pool->entries.items[entry].next = *bucket;
    *bucket = entry + 1;
}

static bool reserve_buckets(hz_block_pool *pool, const hz_allocator *allocator, int needed) {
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

static void close_gaps(hz_block_pool *pool) {
    int32_t *words = pool->words.items;
    int kept = 0;
    for (int at = 0, count; at < pool->words.count; at += count) {
        const int32_t *from = words + at;
        int entry = from[ENTRY];
        count = from[LENGTH];
        if (entry != HZ_NONE) {
            memmove(words + kept, from, (size_t)count * sizeof *words);
            pool->entries.items[entry].start = kept + PREFIX;
            kept += count;
        }
    }
    pool->words.count = kept;
    pool->dead_words = 0;
}

// A third of the array is left free, so that the copying is paid for by the blocks that fill it.
static bool reserve_words(hz_block_pool *pool, const hz_allocator *allocator, int extra) {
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

// Returns where the block starts in the array, or HZ_NONE. One that the user read from the pool,
// and that has been dropped since, is taken back where it lies: making room could overwrite it.
static int store(hz_block_pool *pool, const hz_allocator *allocator, const void *block,
                 size_t size) {
    uintptr_t offset = ((uintptr_t)block - (uintptr_t)pool->words.items) / sizeof(int32_t);
    if (offset < (uintptr_t)pool->words.count) {
        pool->dead_words -= length_of(size);
        return (int)offset;
    }
    if (!reserve_words(pool, allocator, length_of(size))) {
        return HZ_NONE;
    }
    int32_t *prefix = pool->words.items + pool->words.count;
    prefix[LENGTH] = length_of(size);
    memcpy(prefix + PREFIX, block, size);
    pool->words.count += prefix[LENGTH];
    return (int)(prefix + PREFIX - pool->words.items);
}

int hz_block_pool_add(hz_block_pool *pool, const void *block, size_t size,
                      const hz_allocator *allocator, hz_error *error) {
    int entry = find(pool, block, size);
    if (entry != HZ_NONE) {
        hz_block_pool_hold(pool, entry);
        return entry;
    }
    int entries = hz_slots_needed(&pool->slots, 1), start = HZ_NONE;
    if (hz_slots_reserve(&pool->slots, allocator, 1) &&
        HZ_RESERVE(allocator, pool->entries, entries) &&
        reserve_buckets(pool, allocator, entries)) {
        start = store(pool, allocator, block, size);
    }
    if (start == HZ_NONE) {
        hz_fail_memory(error);
        return HZ_NONE;
    }
    entry = hz_slots_take(&pool->slots);

    pool->entries.count = entries;
    pool->entries.items[entry] = (hz_pool_entry){.start = start, .holders = 1};
    prefix_of(pool, entry)[ENTRY] = entry;
    link_entry(pool, entry);
    return entry;
}

void hz_block_pool_drop(hz_block_pool *pool, int entry) {
    hz_pool_entry *dropped = &pool->entries.items[entry];
    if (--dropped->holders > 0) {
        return;
    }
    int32_t *link = bucket_of(pool, hz_pooled_block(pool, entry));
    while (*link != entry + 1) {
        link = &pool->entries.items[*link - 1].next;
    }
    *link = dropped->next;
    prefix_of(pool, entry)[ENTRY] = HZ_NONE;
    pool->dead_words += prefix_of(pool, entry)[LENGTH];
    hz_slots_free(&pool->slots, entry);
}

size_t hz_pooled_size(const hz_block_pool *pool, int entry) {
    return (size_t)(prefix_of(pool, entry)[LENGTH] - PREFIX) * sizeof(int32_t);
}

bool hz_block_pool_start_refill(hz_block_pool *pool, const hz_allocator *allocator) {
    pool->entries.count = pool->buckets.count = pool->words.count = pool->dead_words = 0;
    if (!HZ_RESERVE(allocator, pool->entries, pool->slots.table.count)) {
        return false;
    }
    pool->entries.count = pool->slots.table.count;
    return true;
}

void *hz_block_pool_refill(hz_block_pool *pool, int entry, size_t size,
                           const hz_allocator *allocator) {
    if (!HZ_RESERVE(allocator, pool->words, (int64_t)pool->words.count + length_of(size))) {
        return NULL;
    }
    pool->entries.items[entry] = (hz_pool_entry){.start = pool->words.count + PREFIX};
    pool->words.count += length_of(size);
    prefix_of(pool, entry)[ENTRY] = entry;
    prefix_of(pool, entry)[LENGTH] = length_of(size);
    return prefix_of(pool, entry) + PREFIX;
}

bool hz_block_pool_finish_refill(hz_block_pool *pool, const hz_allocator *allocator) {
    return reserve_buckets(pool, allocator, pool->entries.count);
}

// Where a block lies in the array has no effect on any frame.
void hz_block_pool_hash(const hz_block_pool *pool, hz_hasher *hasher) {
    hz_slots_hash(&pool->slots, hasher);
    for (int entry = 0; entry < pool->entries.count; entry++) {
        if (hz_slot_in_use(&pool->slots, entry)) {
            hz_hash_words(hasher, hz_pooled_block(pool, entry), HZ_DIGEST_WORDS * sizeof(uint32_t));
            hz_hash_int(hasher, pool->entries.items[entry].holders);
        }
    }
}

void hz_block_pool_release(hz_block_pool *pool, const hz_allocator *allocator) {
    hz_slots_release(&pool->slots, allocator);
    hz_release(allocator, pool->entries.items);
    hz_release(allocator, pool->buckets.items);
    hz_release(allocator, pool->words.items);
}
