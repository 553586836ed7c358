#include "base/slots.h"

#include "base/check.h"

bool hz_slots_reserve(hz_slots *slots, const hz_allocator *allocator, int extra) {
    return HZ_RESERVE(allocator, slots->table, hz_slots_needed(slots, extra));
}

int hz_slots_take(hz_slots *slots) {
    int slot = slots->first_free - 1;
    if (slot == HZ_NONE) {
        slot = slots->table.count++;
        slots->table.items[slot] = (hz_slot){0};
    }
    hz_slot *taken = &slots->table.items[slot];
    slots->first_free = taken->next_free;
    *taken = (hz_slot){.generation = taken->generation + 1};
    slots->used++;
    return slot;
}

void hz_slots_free(hz_slots *slots, int slot) {
    hz_slot *freed = &slots->table.items[slot];
    *freed = (hz_slot){freed->generation + 1, slots->first_free};
    slots->first_free = slot + 1;
    slots->used--;
}

void hz_slots_release(hz_slots *slots, const hz_allocator *allocator) {
    hz_release(allocator, slots->table.items);
}

void hz_slots_hash(const hz_slots *slots, hz_hasher *hasher) {
    hz_hash_words(hasher, slots->table.items, (size_t)slots->table.count * sizeof(hz_slot));
    hz_hash_int(hasher, slots->first_free);
}

bool hz_fail_stale(hz_error *error, const char *noun, uint64_t id) {
    if (id == 0) {
        return hz_fail(error, HZ_STALE_HANDLE,
                       "%s is the zero handle; check that the call that made it succeeded", noun);
    }
    return hz_fail(error, HZ_STALE_HANDLE,
                   "%s is a stale handle: it has been destroyed, or is not of this world", noun);
}
