// All the lasers of a world.
#ifndef HZ_WORLD_LASER_TABLE_H
#define HZ_WORLD_LASER_TABLE_H

#include "base/slots.h"
#include "base/sort.h"
#include "swarm/beam.h"

// A part that a laser touches or comes near.
typedef struct hz_laser_find {
    hz_closeness closeness; // HZ_CLEAR for none
    int32_t part;
    float along; // how many of the laser's pieces come before it
    hz_vec2 point, normal;
} hz_laser_find;

typedef struct hz_laser_info {
    hz_beam beam;
    hz_laser_find stop; // what cut it short, within a step
} hz_laser_info;

typedef HZ_ARRAY(hz_laser_hit) hz_laser_hit_array;

// All zero is an empty table.
typedef struct hz_laser_table {
    hz_slots slots;
    HZ_ARRAY(hz_laser_info) infos; // one a slot; a free one keeps the room in its arrays
    hz_laser_hit_array hits, grazes;

    // Used within a step.
    HZ_ARRAY(hz_laser_find) finds;
    HZ_ARRAY(hz_keyed) keys;
    HZ_ARRAY(hz_beam_piece) pieces;
    HZ_ARRAY(hz_target) targets;
} hz_laser_table;

// Returns the slot, or HZ_NONE. The caller then places the laser.
int hz_laser_table_add(hz_laser_table *lasers, const hz_allocator *allocator,
                       const hz_laser_def *def, hz_error *error);
void hz_laser_table_remove(hz_laser_table *lasers, int slot);
void hz_laser_table_hash(const hz_laser_table *lasers, hz_hasher *hasher);
void hz_laser_table_release(hz_laser_table *lasers, const hz_allocator *allocator);

static inline hz_laser hz_laser_handle(const hz_laser_table *lasers, int slot) {
    return (hz_laser){hz_slot_id(&lasers->slots, slot)};
}

// The first laser from `slot` on, or HZ_NONE.
static inline int hz_laser_from(const hz_laser_table *lasers, int slot) {
    while (slot < lasers->slots.table.count && !hz_slot_in_use(&lasers->slots, slot)) {
        slot++;
    }
    return slot < lasers->slots.table.count ? slot : HZ_NONE;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define HZ_EACH_LASER(lasers, slot)                                                                \
    for (int slot = hz_laser_from(lasers, 0); slot != HZ_NONE;                                     \
         slot = hz_laser_from(lasers, slot + 1))
// NOLINTEND(bugprone-macro-parentheses)

#endif
