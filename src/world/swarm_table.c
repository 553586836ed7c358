#include "world/swarm_table.h"

#include "base/check.h"

bool hz_swarm_configure(hz_swarm_info *swarm, const hz_allocator *allocator,
                        const hz_swarm_def *def, hz_error *error) {
    hz_rules rules;
    if (!hz_rules_build(def, &rules, error)) {
        return false;
    }
    if (rules.def.capacity < swarm->bullets.count) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "capacity is %d, but the swarm holds %d bullets; clear it first",
                       rules.def.capacity, swarm->bullets.count);
    }
    if (!hz_bullets_set_capacity(&swarm->bullets, allocator, rules.def.capacity)) {
        return hz_fail_memory(error);
    }
    swarm->rules = rules;
    return true;
}

int hz_swarm_table_add(hz_swarm_table *swarms, const hz_allocator *allocator,
                       const hz_swarm_def *def, hz_error *error) {
    hz_swarm_info swarm = {0};
    int needed = hz_slots_needed(&swarms->slots, 1);
    if (!hz_slots_reserve(&swarms->slots, allocator, 1) ||
        !HZ_RESERVE(allocator, swarms->infos, needed) ||
        !HZ_RESERVE(allocator, swarms->frames, needed) ||
        !HZ_RESERVE(allocator, swarms->steps, needed)) {
        hz_fail_memory(error);
        return HZ_NONE;
    }
    if (!hz_swarm_configure(&swarm, allocator, def, error)) {
        return HZ_NONE;
    }
    int slot = hz_slots_take(&swarms->slots);
    swarms->infos.count = swarms->slots.table.count;
    swarms->infos.items[slot] = swarm;
    return slot;
}

void hz_swarm_release(hz_swarm_info *swarm, const hz_allocator *allocator) {
    hz_bullets_release(&swarm->bullets, allocator);
    hz_passages_release(&swarm->passages, allocator);
    *swarm = (hz_swarm_info){0};
}

void hz_swarm_table_remove(hz_swarm_table *swarms, const hz_allocator *allocator, int slot) {
    hz_swarm_release(&swarms->infos.items[slot], allocator);
    hz_slots_free(&swarms->slots, slot);
}

int hz_swarms_bullet_count(const hz_swarm_table *swarms) {
    int64_t count = 0;
    for (int slot = 0; slot < swarms->infos.count; slot++) {
        const hz_bullets *bullets = &swarms->infos.items[slot].bullets;
        count += bullets->count - bullets->removed;
    }
    return count < INT32_MAX ? (int)count : INT32_MAX;
}

void hz_swarms_hash(const hz_swarm_table *swarms, hz_hasher *hasher) {
    hz_slots_hash(&swarms->slots, hasher);
    for (int slot = 0; slot < swarms->infos.count; slot++) {
        hz_rules_hash(&swarms->infos.items[slot].rules, hasher);
        hz_bullets_hash(&swarms->infos.items[slot].bullets, hasher);
        hz_passages_hash(&swarms->infos.items[slot].passages, hasher);
    }
}

void hz_swarm_table_release(hz_swarm_table *swarms, const hz_allocator *allocator) {
    for (int slot = 0; slot < swarms->infos.count; slot++) {
        hz_swarm_release(&swarms->infos.items[slot], allocator);
    }
    hz_slots_release(&swarms->slots, allocator);
    hz_targets_release(&swarms->targets, allocator);
    hz_release(allocator, swarms->infos.items);
    hz_release(allocator, swarms->hits.items);
    hz_release(allocator, swarms->grazes.items);
    hz_release(allocator, swarms->frames.items);
    hz_release(allocator, swarms->steps.items);
    hz_clash_stage_release(&swarms->clashes, allocator);
    hz_workspace_release(&swarms->workspace, allocator);
    hz_squads_release(&swarms->squads, allocator);
}
