// Patterns and scripts are blocks: 32-bit words with no pointers among them, of which the first two
// are a digest of the rest.
//
// A pool holds a world's own copies of blocks, so that the user may destroy theirs. Equal blocks
// share an entry. An entry counts its holders, and goes with the last of them. The blocks lie end
// to end in one array, whose gaps are closed when it fills up, so blocks that come and go allocate
// nothing.
#ifndef HZ_MOTION_BLOCKS_H
#define HZ_MOTION_BLOCKS_H

#include "base/slots.h"

enum { HZ_DIGEST_WORDS = 2 };

// A block of the user's, which remembers its allocator; or NULL. Destroying NULL does nothing.
void *hz_block_allocate(size_t size, const hz_allocator *allocator);
void hz_block_destroy(void *block);

// For filling one: copies items to `end` and returns the new end; and writes the digest.
char *hz_block_append(char *end, const void *items, int count, size_t item_size);
void hz_block_sign(uint32_t digest[HZ_DIGEST_WORDS], hz_hasher hasher);

typedef struct hz_pool_entry {
    int32_t start; // in `words`
    int32_t holders;
    int32_t next; // in its bucket: an entry plus one, or 0
} hz_pool_entry;

// All zero is an empty pool.
typedef struct hz_block_pool {
    hz_slots slots;
    HZ_ARRAY(hz_pool_entry) entries; // one for each slot
    hz_int_array buckets;            // by digest: an entry plus one, or 0
    hz_int_array words; // each block follows two words: its entry or HZ_NONE, and its length
    int dead_words;
} hz_block_pool;

// Finds or makes the entry that equals a block, and holds it once. Returns it, or HZ_NONE with
// nothing changed. It compares the whole block, so for many holders call it once and then hold.
int hz_block_pool_add(hz_block_pool *pool, const void *block, size_t size,
                      const hz_allocator *allocator, hz_error *error);

static inline void hz_block_pool_hold(hz_block_pool *pool, int entry) {
    pool->entries.items[entry].holders++;
}

void hz_block_pool_drop(hz_block_pool *pool, int entry);

// The pointer lasts until the next hz_block_pool_add of a new block.
static inline const void *hz_pooled_block(const hz_block_pool *pool, int entry) {
    return pool->words.items + pool->entries.items[entry].start;
}

size_t hz_pooled_size(const hz_block_pool *pool, int entry);

// For a pool whose slots have come from a snapshot: empties the rest of it, gives the room for each
// entry's block to be written to, and lets the blocks be found. They fail for want of memory. The
// entries start with no holders.
bool hz_block_pool_start_refill(hz_block_pool *pool, const hz_allocator *allocator);
void *hz_block_pool_refill(hz_block_pool *pool, int entry, size_t size,
                           const hz_allocator *allocator);
bool hz_block_pool_finish_refill(hz_block_pool *pool, const hz_allocator *allocator);

void hz_block_pool_hash(const hz_block_pool *pool, hz_hasher *hasher);
void hz_block_pool_release(hz_block_pool *pool, const hz_allocator *allocator);

#endif
