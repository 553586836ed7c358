// The public functions of swarms.
#include "swarm/between.h"
#include "world/world.h"

static hz_swarm_info *info_of(hz_world *world, int slot) {
    return &world->swarms.infos.items[slot];
}

static bool check_index(hz_world *world, int slot, int index) {
    int count = info_of(world, slot)->bullets.count;
    return (index >= 0 && index < count) ||
           hz_fail(&world->error, HZ_BAD_ARGUMENT,
                   "index is %d, but the swarm holds %d bullets; an index lasts only until the "
                   "next step",
                   index, count);
}

hz_swarm hz_swarm_create(hz_world *world, const hz_swarm_def *def) {
    const hz_swarm_def defaults = {0};
    if (!hz_may_change(world, __func__)) {
        return (hz_swarm){0};
    }
    int slot;
    HZ_IN_STANDARD_MODE(slot = hz_swarm_table_add(&world->swarms, &world->allocator,
                                                  def ? def : &defaults, &world->error));
    if (slot == HZ_NONE) {
        HZ_REPORT(world);
        return (hz_swarm){0};
    }
    return hz_swarm_handle(&world->swarms, slot);
}

hz_status hz_swarm_destroy(hz_world *world, hz_swarm swarm) {
    HZ_TO_CHANGE(hz_find_swarm, slot, world, swarm)
    hz_director_clear_swarm(world, slot);
    hz_swarm_table_remove(&world->swarms, &world->allocator, slot);
    return HZ_OK;
}

bool hz_swarm_exists(const hz_world *world, hz_swarm swarm) {
    return world && hz_slots_find(&world->swarms.slots, swarm.id) != HZ_NONE;
}

hz_swarm hz_world_next_swarm(const hz_world *world, hz_swarm swarm) {
    return (hz_swarm){world ? hz_slots_next_id(&world->swarms.slots, swarm.id) : 0};
}

hz_swarm_def hz_swarm_settings(hz_world *world, hz_swarm swarm) {
    HZ_SWARM_OR_RETURN(slot, world, swarm, (hz_swarm_def){0})
    return info_of(world, slot)->rules.def;
}

hz_status hz_swarm_set_settings(hz_world *world, hz_swarm swarm, const hz_swarm_def *def) {
    HZ_TO_CHANGE(hz_find_swarm, slot, world, swarm)
    bool is_done = hz_check_pointer(&world->error, "def", def);
    if (is_done) {
        HZ_IN_STANDARD_MODE(is_done = hz_swarm_configure(info_of(world, slot), &world->allocator,
                                                         def, &world->error));
    }
    return is_done ? HZ_OK : HZ_REPORT(world);
}

int hz_swarm_spawn(hz_world *world, hz_swarm swarm, const hz_bullet *bullets, int count) {
    if (!hz_may_change(world, __func__)) {
        return 0;
    }
    HZ_SWARM_OR_RETURN(slot, world, swarm, 0)
    hz_bullets *held = &info_of(world, slot)->bullets;
    int before = held->count;
    if (count != 0 && !(hz_check_int(&world->error, "count", count, 0, INT32_MAX) &&
                        hz_check_pointer(&world->error, "bullets", bullets) &&
                        hz_bullets_spawn(held, &world->allocator, bullets, count, &world->error))) {
        HZ_REPORT(world);
        return 0;
    }
    return held->count - before;
}

hz_status hz_swarm_remove(hz_world *world, hz_swarm swarm, int index) {
    HZ_TO_CHANGE(hz_find_swarm, slot, world, swarm)
    if (!check_index(world, slot, index)) {
        return HZ_REPORT(world);
    }
    hz_bullets_remove(&info_of(world, slot)->bullets, index);
    return HZ_OK;
}

hz_status hz_swarm_clear(hz_world *world, hz_swarm swarm) {
    HZ_TO_CHANGE(hz_find_swarm, slot, world, swarm)
    hz_bullets_clear(&info_of(world, slot)->bullets);
    return HZ_OK;
}

hz_bullet hz_swarm_bullet(hz_world *world, hz_swarm swarm, int index) {
    HZ_SWARM_OR_RETURN(slot, world, swarm, (hz_bullet){0})
    if (!check_index(world, slot, index)) {
        HZ_REPORT(world);
        return (hz_bullet){0};
    }
    return hz_bullets_get(&info_of(world, slot)->bullets, index);
}

hz_status hz_swarm_set_bullet(hz_world *world, hz_swarm swarm, int index, const hz_bullet *bullet) {
    HZ_TO_CHANGE(hz_find_swarm, slot, world, swarm)
    bool is_done = check_index(world, slot, index) &&
                   hz_check_pointer(&world->error, "bullet", bullet) &&
                   hz_bullets_set(&info_of(world, slot)->bullets, &world->allocator, index, bullet,
                                  &world->error);
    return is_done ? HZ_OK : HZ_REPORT(world);
}

hz_bullet_handle hz_swarm_bullet_handle(hz_world *world, hz_swarm swarm, int index) {
    if (!hz_may_change(world, __func__)) {
        return (hz_bullet_handle){0};
    }
    HZ_SWARM_OR_RETURN(slot, world, swarm, (hz_bullet_handle){0})
    if (check_index(world, slot, index)) {
        uint64_t id = hz_bullets_name(&info_of(world, slot)->bullets, &world->allocator, index);
        if (id != 0) {
            return (hz_bullet_handle){swarm, id};
        }
        hz_fail_memory(&world->error);
    }
    HZ_REPORT(world);
    return (hz_bullet_handle){0};
}

int hz_bullet_index(const hz_world *world, hz_bullet_handle bullet) {
    int slot = world ? hz_slots_find(&world->swarms.slots, bullet.swarm.id) : HZ_NONE;
    return slot == HZ_NONE ? HZ_NONE
                           : hz_bullets_find(&world->swarms.infos.items[slot].bullets, bullet.id);
}

hz_swarm_counts hz_swarm_counts_of(hz_world *world, hz_swarm swarm) {
    HZ_SWARM_OR_RETURN(slot, world, swarm, (hz_swarm_counts){0})
    const hz_bullets *held = &info_of(world, slot)->bullets;
    return (hz_swarm_counts){held->count - held->removed, held->spawned, held->refused};
}

hz_columns hz_swarm_columns(hz_world *world, hz_swarm swarm) {
    HZ_SWARM_OR_RETURN(slot, world, swarm, (hz_columns){0})
    const hz_bullets *held = &info_of(world, slot)->bullets;
    return (hz_columns){
        .count = held->count,
        .x = held->x,
        .y = held->y,
        .velocity_x = held->velocity_x,
        .velocity_y = held->velocity_y,
        .acceleration_x = held->acceleration_x,
        .acceleration_y = held->acceleration_y,
        .lifetime = held->lifetime,
        .user_data = held->user_data,
        .removed = held->removed > 0 ? held->marks : NULL,
    };
}

int hz_swarm_positions_between(hz_world *world, hz_swarm swarm, float fraction, hz_vec2 *positions,
                               int capacity) {
    HZ_SWARM_OR_RETURN(slot, world, swarm, 0)
    if (!hz_check_range(&world->error, "fraction", fraction, 0, 1) ||
        !hz_check_output(&world->error, "positions", positions, capacity)) {
        HZ_REPORT(world);
        return 0;
    }
    const hz_swarm_info *info = info_of(world, slot);
    HZ_IN_STANDARD_MODE(hz_bullets_between(&info->bullets, &info->rules, fraction, 0,
                                           hz_min_int(capacity, info->bullets.count), positions));
    return info->bullets.count;
}
