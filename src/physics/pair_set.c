#include "physics/pair_set.h"

#include "base/compiler.h"
#include "base/slots.h"

#include <string.h>

static uint64_t entry_of(int first, int second) {
    return (uint64_t)first << 32 | (uint32_t)second;
}

static uint64_t swapped(uint64_t entry) {
    return entry << 32 | entry >> 32;
}

static uint32_t home_of(const hz_pair_set *set, uint64_t entry) {
    uint64_t ordered = entry < swapped(entry) ? entry : swapped(entry);
    return (uint32_t)hz_mix(ordered) & (uint32_t)(set->capacity - 1);
}

// Where the pair is, either way round, or else the free place where it would go.
static uint32_t probe(const hz_pair_set *set, uint64_t entry) {
    uint32_t at = home_of(set, entry);
    while (set->entries[at] && set->entries[at] != entry && set->entries[at] != swapped(entry)) {
        at = (at + 1) & (uint32_t)(set->capacity - 1);
    }
    return at;
}

void hz_pair_set_prefetch(const hz_pair_set *set, int a, int b) {
    if (set->count > 0) {
        HZ_PREFETCH(&set->entries[home_of(set, entry_of(a, b))]);
    }
}

int hz_pair_set_find(const hz_pair_set *set, int a, int b) {
    uint64_t entry = set->count > 0 ? set->entries[probe(set, entry_of(a, b))] : 0;
    return entry ? (int)(entry >> 32) : HZ_NONE;
}

static bool grow(hz_pair_set *set, const hz_allocator *allocator) {
    if (set->capacity > INT32_MAX / 2) {
        return false;
    }
    hz_pair_set grown = {.count = set->count, .capacity = set->capacity ? set->capacity * 2 : 64};
    grown.entries = hz_allocate(allocator, (size_t)grown.capacity, sizeof(uint64_t));
    if (!grown.entries) {
        return false;
    }
    memset(grown.entries, 0, (size_t)grown.capacity * sizeof(uint64_t));
    for (int i = 0; i < set->capacity; i++) {
        if (set->entries[i]) {
            grown.entries[probe(&grown, set->entries[i])] = set->entries[i];
        }
    }
    hz_release(allocator, set->entries);
    *set = grown;
    return true;
}

bool hz_pair_set_reserve(hz_pair_set *set, const hz_allocator *allocator, int count) {
    while (count > set->capacity / 2) {
        if (!grow(set, allocator)) {
            return false;
        }
    }
    return true;
}

bool hz_pair_set_add(hz_pair_set *set, const hz_allocator *allocator, int charged, int other) {
    if (!hz_pair_set_reserve(set, allocator, set->count + 1)) {
        return false;
    }
    set->entries[probe(set, entry_of(charged, other))] = entry_of(charged, other);
    set->count++;
    return true;
}

// A batch goes through the table in rounds of one probe each, with no branch that depends on what
// is found, so that many waits for memory overlap.
typedef struct probers {
    uint64_t entries[HZ_PAIR_BATCH];
    uint32_t homes[HZ_PAIR_BATCH];
    uint16_t left[HZ_PAIR_BATCH]; // those that have yet to find their place
} probers;

static void start_probers(const hz_pair_set *set, const hz_pair_batch *batch, probers *all) {
    const hz_pair_set table = *set;
    for (int i = 0, count = batch->count; i < count; i++) {
        all->entries[i] = entry_of(batch->a[i], batch->b[i]);
        all->homes[i] = home_of(&table, all->entries[i]);
        all->left[i] = (uint16_t)i;
        HZ_PREFETCH(&table.entries[all->homes[i]]);
    }
}

void hz_pair_set_find_charges(const hz_pair_set *set, hz_pair_batch *batch) {
    probers all;
    const uint64_t *entries = set->entries;
    uint32_t wrap = (uint32_t)(set->capacity - 1), round = 0;
    start_probers(set, batch, &all);
    for (int count = batch->count, left; count > 0; count = left, round++) {
        left = 0;
        for (int i = 0; i < count; i++) {
            uint16_t pair = all.left[i];
            uint64_t entry = all.entries[pair], stored = entries[(all.homes[pair] + round) & wrap];
            batch->is_charged_to_b[pair] = stored != entry;
            all.left[left] = pair;
            left += (stored != entry) & (stored != swapped(entry));
        }
    }
}

bool hz_pair_set_add_batch(hz_pair_set *set, const hz_pair_batch *batch) {
    probers all;
    uint64_t *entries = set->entries;
    uint32_t wrap = (uint32_t)(set->capacity - 1), round = 0;
    bool are_new = true;
    start_probers(set, batch, &all);
    for (int count = batch->count, left; count > 0; count = left, round++) {
        left = 0;
        for (int i = 0; i < count; i++) {
            uint16_t pair = all.left[i];
            uint64_t *place = &entries[(all.homes[pair] + round) & wrap];
            uint64_t entry = all.entries[pair], stored = *place;
            *place = stored | (entry & -(uint64_t)(stored == 0));
            are_new &= (stored != entry) & (stored != swapped(entry));
            all.left[left] = pair;
            left += stored != 0;
        }
    }
    set->count += batch->count;
    return are_new;
}

void hz_pair_set_clear(hz_pair_set *set) {
    if (set->count > 0) {
        memset(set->entries, 0, (size_t)set->capacity * sizeof *set->entries);
        set->count = 0;
    }
}

int hz_pair_set_remove(hz_pair_set *set, int a, int b) {
    uint32_t wrap = (uint32_t)(set->capacity - 1), hole = probe(set, entry_of(a, b));
    int charged = (int)(set->entries[hole] >> 32);
    // Later entries move back into the hole, unless that would put them before their home.
    for (uint32_t at = (hole + 1) & wrap; set->entries[at]; at = (at + 1) & wrap) {
        if (((at - home_of(set, set->entries[at])) & wrap) >= ((at - hole) & wrap)) {
            set->entries[hole] = set->entries[at];
            hole = at;
        }
    }
    set->entries[hole] = 0;
    set->count--;
    return charged;
}
