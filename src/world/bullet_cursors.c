#include "world/bullet_cursors.h"

#include "world/world.h"

static hz_bullets *bullets_of(hz_world *world, int swarm) {
    return &world->swarms.infos.items[swarm].bullets;
}

void hz_drive_bullets(hz_world *world) {
    if (world->troupes.slots.used > 0) {
        hz_troupes_take_cues(&world->troupes, &world->patterns);
        for (int swarm = 0; swarm < world->swarms.infos.count; swarm++) {
            hz_bullets_follow_cues(bullets_of(world, swarm), &world->troupes,
                                   world->physics.settings.frame_time);
        }
    }
}

void hz_advance_bullet_cursors(hz_world *world) {
    if (world->troupes.slots.used > 0 && hz_troupes_advance(&world->troupes, &world->patterns)) {
        for (int swarm = 0; swarm < world->swarms.infos.count; swarm++) {
            hz_bullets_halt(bullets_of(world, swarm), &world->troupes);
        }
    }
}

static bool check_places(hz_error *error, hz_bullet_range range, int index) {
    int held = range.bullets->count;
    if (range.first < 0 || range.count < 0 || range.count > held - range.first) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "%d bullet%s from %d on, but the swarm holds %d; an index lasts only until "
                       "the next step",
                       range.count, range.count == 1 ? " is named" : "s are named", range.first,
                       held);
    }
    return hz_check_int(error, "index", index, 0, HZ_MAX_CURSORS - 1);
}

hz_cursor hz_swarm_cursor(hz_world *world, hz_swarm swarm, int bullet, int index) {
    HZ_SWARM_OR_RETURN(slot, world, swarm, (hz_cursor){0})
    if (!check_places(&world->error, (hz_bullet_range){bullets_of(world, slot), bullet, 1},
                      index)) {
        HZ_REPORT(world);
        return (hz_cursor){0};
    }
    const hz_troupe *troupe = hz_troupe_of(&world->troupes, bullets_of(world, slot), bullet);
    return troupe ? hz_cursor_set_get(&troupe->cursors, &world->patterns, index) : (hz_cursor){0};
}

hz_status hz_swarm_set_cursor(hz_world *world, hz_swarm swarm, int first, int count, int index,
                              const hz_cursor *cursor) {
    HZ_TO_CHANGE(hz_find_swarm, slot, world, swarm)
    hz_bullet_range range = {bullets_of(world, slot), first, count};
    bool is_done = check_places(&world->error, range, index) &&
                   (!cursor || hz_check_cursor(&world->error, cursor, HZ_BULLET_AXES));
    if (is_done) {
        HZ_IN_STANDARD_MODE(is_done =
                                hz_troupes_set_cursor(&world->troupes, &world->patterns, range,
                                                      index, cursor, &world->allocator) ||
                                hz_fail_memory(&world->error));
    }
    return is_done ? HZ_OK : HZ_REPORT(world);
}
