// The public functions that cancel. They list all first, so that a failure ends nothing.
#include "geometry/cut.h"
#include "geometry/overlap.h"
#include "swarm/search.h"
#include "world/world.h"

#include <float.h>
#include <string.h>

static bool add_hull(hz_bomb *bomb, const hz_allocator *allocator, const hz_hull *hull) {
    hz_target target = {*hull, hz_probe_fit(hull), .transform = HZ_IDENTITY};
    if (!HZ_RESERVE(allocator, bomb->corners, (int64_t)bomb->corners.count + hull->count + 1) ||
        !HZ_PUSH(allocator, bomb->targets, target)) {
        return false;
    }
    memcpy(bomb->corners.items + bomb->corners.count, hull->corners,
           (size_t)(hull->count + 1) * sizeof(hz_corner));
    bomb->corners.count += hull->count + 1;
    return true;
}

static bool arm(hz_world *world, const hz_shape *shape) {
    hz_bomb *bomb = &world->bomb;
    hz_cut cut;
    if (!hz_cut_shape(&cut, shape, "shape", &world->allocator, &world->error)) {
        return false;
    }
    bomb->targets.count = bomb->corners.count = bomb->remnants.count = bomb->indices.count = 0;
    bool complete = true;
    while (complete && hz_next_hull(&cut)) {
        complete = add_hull(bomb, &world->allocator, &cut.hull);
    }
    hz_cut_release(&cut, &world->allocator);
    const hz_corner *corners = bomb->corners.items;
    for (int i = 0; i < bomb->targets.count; i++) {
        bomb->targets.items[i].hull.corners = corners;
        corners += bomb->targets.items[i].hull.count + 1;
    }
    return complete || hz_fail_memory(&world->error);
}

static bool list_struck(hz_world *world, int slot) {
    hz_bomb *bomb = &world->bomb;
    const hz_strikes *strikes = &world->swarms.workspace.strikes;
    for (int i = 0; i < strikes->count; i++) {
        int index = strikes->items[i].bullet;
        hz_bullet bullet = hz_bullets_get(&world->swarms.infos.items[slot].bullets, index);
        hz_remnant remnant = {hz_swarm_handle(&world->swarms, slot), .user_data = bullet.user_data,
                              .position = bullet.position, .velocity = bullet.velocity};
        if (!HZ_PUSH(&world->allocator, bomb->remnants, remnant) ||
            !HZ_PUSH(&world->allocator, bomb->indices, index)) {
            return false;
        }
    }
    return true;
}

static bool list_bullets(hz_world *world, int slot) {
    hz_bomb *bomb = &world->bomb;
    hz_bullets *bullets = &world->swarms.infos.items[slot].bullets;
    hz_rules rules = world->swarms.infos.items[slot].rules;
    if (rules.corner_count == 0) { // a point, which counts on the seam between two hulls too
        rules.corner_count = 1;
        rules.radius = FLT_MIN;
    }
    hz_strikes *strikes = &world->swarms.workspace.strikes;
    hz_search search = {world->physics.simd, &world->allocator, &rules, bullets, strikes};
    hz_bullets_pad(bullets);
    bool complete = hz_grid_build(&bomb->grid, &world->allocator, bomb->targets.items,
                                  bomb->targets.count, (hz_grid_use){.reach = rules.reach.outer});
    for (int first = 0; first < bullets->count && complete; first += HZ_BATCH) {
        strikes->count = 0;
        complete = hz_search_grid(&search, &bomb->grid,
                                  (hz_batch){first, hz_min_int(HZ_BATCH, bullets->count - first)});
        hz_strikes_sort(strikes); // the hulls have one collider, none, so each bullet is left once
        complete = complete && list_struck(world, slot);
    }
    return complete;
}

static bool is_caught(const hz_bomb *bomb, const hz_beam *beam, hz_transform frame) {
    for (int i = 0; i < hz_piece_count(beam->lit); i++) {
        hz_beam_piece piece;
        hz_beam_make_piece(beam, frame, beam->lit, i, &piece);
        for (int k = 0; k < bomb->targets.count; k++) {
            if (hz_hulls_overlap(&bomb->targets.items[k].hull, &piece.target.hull, frame)) {
                return true;
            }
        }
    }
    return false;
}

static bool list_laser(hz_world *world, int slot) {
    const hz_beam *beam = &world->lasers.infos.items[slot].beam;
    hz_transform frame = hz_beam_frame(beam, 1);
    int count = is_caught(&world->bomb, beam, frame) ? hz_piece_count(beam->lit) + 1 : 0;
    for (int i = 0; i < count; i++) {
        hz_remnant remnant = {.laser = hz_laser_handle(&world->lasers, slot),
                              .user_data = beam->def.user_data,
                              .position = hz_to_world(frame, hz_beam_point(beam, beam->lit, i))};
        if (!HZ_PUSH(&world->allocator, world->bomb.remnants, remnant)) {
            return false;
        }
    }
    return true;
}

static bool list_groups(hz_world *world, uint64_t groups) {
    for (int slot = 0; slot < world->swarms.infos.count; slot++) {
        if ((world->swarms.infos.items[slot].rules.def.member_of & groups) &&
            !list_bullets(world, slot)) {
            return false;
        }
    }
    HZ_EACH_LASER(&world->lasers, slot) {
        if ((world->lasers.infos.items[slot].beam.def.member_of & groups) &&
            !list_laser(world, slot)) {
            return false;
        }
    }
    return true;
}

static hz_remnants end_listed(hz_world *world) {
    const hz_bomb *bomb = &world->bomb;
    for (int i = 0; i < bomb->indices.count; i++) {
        int slot = hz_slots_find(&world->swarms.slots, bomb->remnants.items[i].swarm.id);
        hz_bullets_remove(&world->swarms.infos.items[slot].bullets, bomb->indices.items[i]);
    }
    for (int i = bomb->indices.count; i < bomb->remnants.count; i++) {
        int slot = hz_slots_find(&world->lasers.slots, bomb->remnants.items[i].laser.id);
        if (slot != HZ_NONE) {
            hz_laser_table_remove(&world->lasers, slot);
        }
    }
    return (hz_remnants){bomb->remnants.items, bomb->remnants.count};
}

hz_remnants hz_swarm_cancel(hz_world *world, hz_swarm swarm, hz_shape shape) {
    if (!hz_may_change(world, __func__)) {
        return (hz_remnants){0};
    }
    HZ_SWARM_OR_RETURN(slot, world, swarm, (hz_remnants){0})
    bool is_listed;
    HZ_IN_STANDARD_MODE(is_listed = arm(world, &shape) &&
                                    (list_bullets(world, slot) || hz_fail_memory(&world->error)));
    if (!is_listed) {
        HZ_REPORT(world);
        return (hz_remnants){0};
    }
    return end_listed(world);
}

hz_remnants hz_world_cancel(hz_world *world, hz_shape shape, uint64_t groups) {
    if (!hz_may_change(world, __func__)) {
        return (hz_remnants){0};
    }
    bool is_listed;
    HZ_IN_STANDARD_MODE(is_listed = arm(world, &shape) &&
                                    (list_groups(world, groups) || hz_fail_memory(&world->error)));
    if (!is_listed) {
        HZ_REPORT(world);
        return (hz_remnants){0};
    }
    return end_listed(world);
}

void hz_bomb_release(hz_bomb *bomb, const hz_allocator *allocator) {
    hz_release(allocator, bomb->remnants.items);
    hz_release(allocator, bomb->indices.items);
    hz_release(allocator, bomb->targets.items);
    hz_release(allocator, bomb->corners.items);
    hz_grid_release(&bomb->grid, allocator);
}
