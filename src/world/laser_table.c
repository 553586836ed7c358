#include "world/laser_table.h"

#include "base/check.h"

// All that can fail comes before the slot is taken.
int hz_laser_table_add(hz_laser_table *lasers, const hz_allocator *allocator,
                       const hz_laser_def *def, hz_error *error) {
    int slot = lasers->slots.first_free ? lasers->slots.first_free - 1 : lasers->slots.table.count;
    if (!hz_slots_reserve(&lasers->slots, allocator, 1) ||
        (slot == lasers->infos.count && !HZ_PUSH(allocator, lasers->infos, (hz_laser_info){0}))) {
        hz_fail_memory(error);
        return HZ_NONE;
    }
    if (!hz_beam_configure(&lasers->infos.items[slot].beam, allocator, def, error)) {
        return HZ_NONE;
    }
    return hz_slots_take(&lasers->slots);
}

void hz_laser_table_remove(hz_laser_table *lasers, int slot) {
    hz_beam_clear(&lasers->infos.items[slot].beam);
    hz_slots_free(&lasers->slots, slot);
}

void hz_laser_table_hash(const hz_laser_table *lasers, hz_hasher *hasher) {
    hz_slots_hash(&lasers->slots, hasher);
    HZ_EACH_LASER(lasers, slot) {
        hz_beam_hash(&lasers->infos.items[slot].beam, hasher);
    }
}

void hz_laser_table_release(hz_laser_table *lasers, const hz_allocator *allocator) {
    for (int slot = 0; slot < lasers->infos.count; slot++) {
        hz_beam_release(&lasers->infos.items[slot].beam, allocator);
    }
    hz_slots_release(&lasers->slots, allocator);
    hz_release(allocator, lasers->infos.items);
    hz_release(allocator, lasers->hits.items);
    hz_release(allocator, lasers->grazes.items);
    hz_release(allocator, lasers->finds.items);
    hz_release(allocator, lasers->keys.items);
    hz_release(allocator, lasers->pieces.items);
    hz_release(allocator, lasers->targets.items);
}
