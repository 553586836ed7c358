// The set of pairs of parts that exist, whatever list each is in: a hash table with linear probing.
// Nothing is ever read from it in order. It also remembers which part each pair is charged to.
#ifndef HZ_PHYSICS_PAIR_SET_H
#define HZ_PHYSICS_PAIR_SET_H

#include "base/memory.h"

// All zero is an empty set.
typedef struct hz_pair_set {
    uint64_t *entries; // the charged part above the other; 0 where free
    int count;
    int capacity; // a power of two
} hz_pair_set;

// The part that the pair is charged to, or HZ_NONE if there is no such pair.
int hz_pair_set_find(const hz_pair_set *set, int a, int b);
bool hz_pair_set_add(hz_pair_set *set, const hz_allocator *allocator, int charged, int other);

// Starts to fetch the memory that one of the other calls will need.
void hz_pair_set_prefetch(const hz_pair_set *set, int a, int b);

bool hz_pair_set_reserve(hz_pair_set *set, const hz_allocator *allocator, int count);
void hz_pair_set_clear(hz_pair_set *set); // which keeps its room

// Many pairs at once, for snapshots.
enum { HZ_PAIR_BATCH = 512 };

typedef struct hz_pair_batch {
    int32_t a[HZ_PAIR_BATCH], b[HZ_PAIR_BATCH];
    uint8_t is_charged_to_b[HZ_PAIR_BATCH];
    int count;
} hz_pair_batch;

// The pairs must be there.
void hz_pair_set_find_charges(const hz_pair_set *set, hz_pair_batch *batch);

// Adds them, each charged to its a. Room has been reserved. False if one was there already.
bool hz_pair_set_add_batch(hz_pair_set *set, const hz_pair_batch *batch);

// The pair must be there. Returns the part that it was charged to.
int hz_pair_set_remove(hz_pair_set *set, int a, int b);

#endif
