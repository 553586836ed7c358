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
    if (!hz_slots_reserve(&swarms->slots, allocator, 1) ||
        !HZ_RESERVE(allocator, swarms->infos, hz_slots_needed(&swarms->slots, 1))) {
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

void hz_swarm_table_remove(hz_swarm_table *swarms, const hz_allocator *allocator, int slot) {
    hz_bullets_release(&swarms->infos.items[slot].bullets, allocator);
    swarms->infos.items[slot] = (hz_swarm_info){0};
    hz_slots_free(&swarms->slots, slot);
}

void hz_swarms_review_targets(hz_swarm_table *swarms, const hz_physics *physics) {
    bool is_needed = false;
    for (int slot = 0; slot < swarms->infos.count && !is_needed; slot++) {
        is_needed = hz_rules_can_hit(&swarms->infos.items[slot].rules);
    }
    hz_targets_review(&swarms->targets, physics, is_needed);
}

static bool step_swarm(hz_swarm_table *swarms, const hz_physics *physics, int slot) {
    hz_swarm_info *swarm = &swarms->infos.items[slot];
    swarm->first_hit = swarms->hits.count;
    swarm->hit_count = 0;
    if (swarm->bullets.count == 0) {
        hz_targets_keep(&swarms->targets, &swarm->rules);
        return true;
    }
    bool can_hit = hz_rules_can_hit(&swarm->rules);
    const hz_grid *grids =
        can_hit ? hz_targets_for(&swarms->targets, physics, &swarm->rules) : NULL;
    hz_swarm_frame frame = {
        .simd = physics->simd,
        .allocator = physics->allocator,
        .time = physics->settings.frame_time,
        .swarm = hz_swarm_handle(swarms, slot),
        .grids = grids,
        .grid_count = grids ? HZ_TARGET_LISTS : 0,
        .strikes = &swarms->strikes,
        .hits = &swarms->hits,
    };
    bool is_whole = hz_bullets_step(&swarm->bullets, &swarm->rules, &frame);
    swarm->hit_count = swarms->hits.count - swarm->first_hit;
    return is_whole && (grids || !can_hit);
}

bool hz_swarms_step(hz_swarm_table *swarms, const hz_physics *physics, hz_error *error) {
    bool is_whole = true;
    swarms->hits.count = 0;
    for (int slot = 0; slot < swarms->infos.count; slot++) {
        is_whole &= step_swarm(swarms, physics, slot);
    }
    hz_targets_tidy(&swarms->targets, physics->allocator);
    return is_whole || hz_fail(error, HZ_OUT_OF_MEMORY,
                               "out of memory; the step was finished without some bullets' hits");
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
    }
}

void hz_swarm_table_release(hz_swarm_table *swarms, const hz_allocator *allocator) {
    for (int slot = 0; slot < swarms->infos.count; slot++) {
        hz_bullets_release(&swarms->infos.items[slot].bullets, allocator);
    }
    hz_slots_release(&swarms->slots, allocator);
    hz_targets_release(&swarms->targets, allocator);
    hz_release(allocator, swarms->infos.items);
    hz_release(allocator, swarms->hits.items);
    hz_release(allocator, swarms->strikes.items);
}
