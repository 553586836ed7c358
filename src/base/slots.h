// Hands out indices into flat arrays, and the generations that tell a stale handle from a live one.
#ifndef HZ_BASE_SLOTS_H
#define HZ_BASE_SLOTS_H

#include "base/hash.h"
#include "base/memory.h"

#include <hazumi/error.h>

#define HZ_NONE (-1) // no slot

typedef struct hz_slot {
    uint32_t generation; // odd while in use
    int32_t next_free;   // a slot plus one, or 0
} hz_slot;

// All zero is an empty table.
typedef struct hz_slots {
    HZ_ARRAY(hz_slot) table; // its count is one past the highest slot ever used
    int32_t first_free;      // a slot plus one, or 0
    int used;
} hz_slots;

// How long the owner's arrays must be for `extra` more slots to be taken.
static inline int hz_slots_needed(const hz_slots *slots, int extra) {
    int needed = slots->used + extra;
    return needed > slots->table.count ? needed : slots->table.count;
}

bool hz_slots_reserve(hz_slots *slots, const hz_allocator *allocator, int extra);
int hz_slots_take(hz_slots *slots); // room must have been reserved
void hz_slots_free(hz_slots *slots, int slot);
void hz_slots_release(hz_slots *slots, const hz_allocator *allocator);
void hz_slots_hash(const hz_slots *slots, hz_hasher *hasher);

static inline bool hz_slot_in_use(const hz_slots *slots, int slot) {
    return slots->table.items[slot].generation & 1;
}

// The same for any number at all.
static inline bool hz_slot_is_live(const hz_slots *slots, int slot) {
    return slot >= 0 && slot < slots->table.count && hz_slot_in_use(slots, slot);
}

// The id of a handle: the generation above the slot.
static inline uint64_t hz_slot_id(const hz_slots *slots, int slot) {
    return (uint64_t)slots->table.items[slot].generation << 32 | (uint32_t)slot;
}

// The slot that an id names, or HZ_NONE if it is stale.
static inline int hz_slots_find(const hz_slots *slots, uint64_t id) {
    uint32_t slot = (uint32_t)id;
    bool live = slot < (uint32_t)slots->table.count && hz_slot_in_use(slots, (int)slot) &&
                hz_slot_id(slots, (int)slot) == id;
    return live ? (int)slot : HZ_NONE;
}

// The id of the first slot in use after that of `id`, which may be stale. 0 gives the first of
// all, and comes after the last.
static inline uint64_t hz_slots_next_id(const hz_slots *slots, uint64_t id) {
    for (int64_t slot = id ? (int64_t)(uint32_t)id + 1 : 0; slot < slots->table.count; slot++) {
        if (hz_slot_in_use(slots, (int)slot)) {
            return hz_slot_id(slots, (int)slot);
        }
    }
    return 0;
}

// Explains why hz_slots_find gave HZ_NONE. `noun` is "body", "swarm" and so on.
bool hz_fail_stale(hz_error *error, const char *noun, uint64_t id);

#endif
