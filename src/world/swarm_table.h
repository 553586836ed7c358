// All the swarms of a world.
#ifndef HZ_WORLD_SWARM_TABLE_H
#define HZ_WORLD_SWARM_TABLE_H

#include "swarm/squads.h"
#include "world/clash_stage.h"
#include "world/targets.h"

#include <hazumi/homing.h>

typedef struct hz_swarm_info {
    hz_rules rules;
    hz_bullets bullets;
    hz_passages passages;
    int first_hit, hit_count, first_graze, graze_count; // of the last step
    hz_homing homing;
    int births; // that scripts have fired into it in this step

} hz_swarm_info;

// All zero is an empty table.
typedef struct hz_swarm_table {
    hz_slots slots;
    HZ_ARRAY(hz_swarm_info) infos; // one a slot; all zero in a free one
    hz_hit_array hits, grazes;
    hz_clash_stage clashes;
    hz_targets targets;

    // Used within a step. The arrays have room for every slot.
    hz_workspace workspace;
    hz_squads squads;
    HZ_ARRAY(hz_swarm_frame) frames;
    HZ_ARRAY(hz_swarm_step) steps;
} hz_swarm_table;

// Returns the slot, or HZ_NONE.
int hz_swarm_table_add(hz_swarm_table *swarms, const hz_allocator *allocator,
                       const hz_swarm_def *def, hz_error *error);
void hz_swarm_table_remove(hz_swarm_table *swarms, const hz_allocator *allocator, int slot);

void hz_swarm_release(hz_swarm_info *swarm, const hz_allocator *allocator); // leaves it all zero

// Changes nothing if it fails.
bool hz_swarm_configure(hz_swarm_info *swarm, const hz_allocator *allocator,
                        const hz_swarm_def *def, hz_error *error);

int hz_swarms_bullet_count(const hz_swarm_table *swarms);
void hz_swarms_hash(const hz_swarm_table *swarms, hz_hasher *hasher);
void hz_swarm_table_release(hz_swarm_table *swarms, const hz_allocator *allocator);

static inline hz_swarm hz_swarm_handle(const hz_swarm_table *swarms, int slot) {
    return (hz_swarm){hz_slot_id(&swarms->slots, slot)};
}

#endif
