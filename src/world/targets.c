#include "world/targets.h"

static hz_sighting sight(const hz_physics *physics, int part) {
    const hz_part_table *parts = &physics->parts;
    hz_sighting seen = {.generation = parts->slots.table.items[part].generation};
    // Each part of a hollow collider has its whole hull, so the first stands for them all.
    if (hz_slot_in_use(&parts->slots, part) && parts->infos[part].patch == 0 &&
        parts->infos[part].tree != HZ_NO_TREE) {
        seen.groups = hz_owner_of(physics, part)->groups.member_of;
        seen.is_static = physics->bodies.infos[parts->items[part].body].type == HZ_STATIC;
    }
    return seen;
}

// Returns the groups that the changes touch. A jump is no change to a target that moves anyway.
static uint64_t update_sightings(hz_targets *targets, const hz_physics *physics) {
    const hz_slot *slots = physics->parts.slots.table.items;
    const uint8_t *flags = physics->parts.flags;
    hz_sighting *sightings = targets->sightings.items;
    uint64_t touched = 0;
    for (int part = 0; part < targets->sightings.count; part++) {
        hz_sighting *old = &sightings[part];
        if (old->generation == slots[part].generation && !(flags[part] & HZ_PART_CHANGED)) {
            continue;
        }
        hz_sighting now = sight(physics, part);
        if (now.generation != old->generation || now.groups != old->groups || now.is_static ||
            old->is_static) {
            touched |= old->groups | now.groups;
            now.changed_in = targets->review;
            *old = now;
        }
    }
    return touched;
}

static bool extend_sightings(hz_targets *targets, const hz_physics *physics) {
    int count = physics->parts.slots.table.count;
    if (!HZ_RESERVE(physics->allocator, targets->sightings, count)) {
        return false;
    }
    while (targets->sightings.count < count) {
        targets->sightings.items[targets->sightings.count++] = (hz_sighting){0};
    }
    return true;
}

void hz_targets_review(hz_targets *targets, const hz_physics *physics, bool is_needed) {
    const hz_part_table *parts = &physics->parts;
    targets->review++;
    bool starts_over = !targets->is_current;
    if (starts_over) {
        targets->sightings.count = 0;
    }
    targets->is_current = is_needed && extend_sightings(targets, physics);
    if (!targets->is_current) {
        return;
    }
    // Every edit leaves a flag, but for adding a part.
    bool is_edited = starts_over || parts->flagged || parts->slots.used != targets->part_count;
    uint64_t touched = is_edited ? update_sightings(targets, physics) : 0;
    bool hulls_moved = parts->pool.cells.capacity != targets->pool_capacity;
    for (int i = 0; i < targets->sets.count; i++) {
        hz_target_set *set = &targets->sets.items[i];
        set->is_stale |= (touched & set->groups) != 0;
        if (starts_over || hulls_moved) {
            set->settled_in = 0;
        }
    }
    targets->part_count = parts->slots.used;
    targets->pool_capacity = parts->pool.cells.capacity;
}

static void follow_body(hz_target *target, const hz_body_table *bodies, int body) {
    target->transform = bodies->transforms[body];
    target->center = bodies->extents[body].local_center;
    target->shift = bodies->moves[body].linear;
    // A circle that turns about its own centre might as well not.
    hz_vec2 arm = hz_vec2_sub(target->hull.corners[0].point, target->center);
    bool is_idle = target->hull.count == 1 && arm.x == 0 && arm.y == 0;
    target->turn = is_idle ? 0 : bodies->moves[body].angular;
}

hz_target hz_target_of_part(const hz_physics *physics, int part) {
    const hz_part *item = &physics->parts.items[part];
    const hz_collider_info *owner = hz_owner_of(physics, part);
    hz_target target = {
        .hull = hz_part_hull(&physics->parts, part),
        .body = hz_body_handle(&physics->bodies, item->body),
        .collider = hz_collider_handle(&physics->colliders, item->collider),
        .part = part,
        .is_sensor = owner->is_sensor,
        .is_one_way = owner->one_way.x != 0 || owner->one_way.y != 0,
        .one_way = owner->one_way,
    };
    target.has_siblings =
        !target.hull.hollow && (owner->first_part != part || item->next != HZ_NONE);
    follow_body(&target, &physics->bodies, item->body);
    return target;
}

static bool add_target(hz_target_list *list, const hz_physics *physics, int part) {
    hz_target target = hz_target_of_part(physics, part);
    target.probe = hz_probe_fit(&target.hull);
    return HZ_PUSH(physics->allocator, list->targets, target) &&
           HZ_PUSH(physics->allocator, list->parts, part);
}

static bool make_list(hz_target_set *set, int which, const hz_targets *targets,
                      const hz_physics *physics) {
    hz_target_list *list = &set->lists[which];
    list->targets.count = list->parts.count = set->newcomers = 0;
    for (int part = 0; part < targets->sightings.count; part++) {
        const hz_sighting *seen = &targets->sightings.items[part];
        bool is_settled = seen->is_static && seen->changed_in <= set->settled_in;
        if ((seen->groups & set->groups) && is_settled == (which == HZ_SETTLED)) {
            if (!add_target(list, physics, part)) {
                return false;
            }
            set->newcomers += seen->is_static && !is_settled;
        }
    }
    return true;
}

static bool build_grid(hz_target_set *set, int which, const hz_allocator *allocator,
                       hz_grid_use use) {
    const hz_target_list *list = &set->lists[which];
    return hz_grid_build(&set->grids[which], allocator, list->targets.items, list->targets.count,
                         use);
}

static void strike_changed(hz_target_set *set, const hz_targets *targets) {
    const hz_int_array *parts = &set->lists[HZ_SETTLED].parts;
    for (int i = 0; i < parts->count; i++) {
        if (targets->sightings.items[parts->items[i]].changed_in > set->settled_in) {
            hz_grid_strike_out(&set->grids[HZ_SETTLED], i);
        }
    }
}

static bool update_lists(hz_target_set *set, const hz_targets *targets, const hz_physics *physics) {
    set->debt += set->newcomers;
    if (set->settled_in == 0 || set->debt > set->lists[HZ_SETTLED].parts.count) {
        set->settled_in = targets->review;
        set->debt = 0;
        if (!make_list(set, HZ_SETTLED, targets, physics) ||
            !build_grid(set, HZ_SETTLED, physics->allocator, set->use)) {
            return false;
        }
    } else if (set->is_stale) {
        strike_changed(set, targets);
    } else {
        return true;
    }
    set->is_stale = false;
    return make_list(set, HZ_UNSETTLED, targets, physics);
}

static bool place_set(hz_target_set *set, const hz_targets *targets, const hz_physics *physics,
                      float slack) {
    if (slack > 1.5f * set->use.slack) {
        set->use.slack = slack;
        set->settled_in = 0;
    }
    if (!update_lists(set, targets, physics)) {
        return false;
    }
    hz_target_list *list = &set->lists[HZ_UNSETTLED];
    for (int i = 0; i < list->targets.count; i++) {
        int body = physics->parts.items[list->parts.items[i]].body;
        follow_body(&list->targets.items[i], &physics->bodies, body);
    }
    return build_grid(set, HZ_UNSETTLED, physics->allocator,
                      (hz_grid_use){set->use.reach, set->use.is_swept, slack});
}

// The power of two above a bullet's reach, so that swarms of like size share a set.
static float shared_reach(float reach) {
    int exponent;
    return frexpf(reach, &exponent) > 0 ? ldexpf(1, exponent) : 0;
}

static hz_target_set *find_set(hz_targets *targets, hz_target_request request) {
    float reach = shared_reach(request.use.reach);
    for (int i = 0; i < targets->sets.count; i++) {
        hz_target_set *set = &targets->sets.items[i];
        if (set->groups == request.groups && set->use.reach == reach &&
            set->use.is_swept == request.use.is_swept) {
            set->wanted_in = targets->review;
            return set;
        }
    }
    return NULL;
}

bool hz_targets_for(hz_targets *targets, const hz_physics *physics, hz_target_request request,
                    hz_grid_list *grids) {
    hz_target_set *set = find_set(targets, request);
    hz_grid_use use = {shared_reach(request.use.reach), request.use.is_swept, 0};
    if (!set &&
        HZ_PUSH(physics->allocator, targets->sets, (hz_target_set){request.groups, .use = use})) {
        set = find_set(targets, request);
    }
    if (!set || !targets->is_current) {
        return false;
    }
    if (set->placed_in != targets->review && !place_set(set, targets, physics, request.use.slack)) {
        set->settled_in = 0;
        return false;
    }
    set->placed_in = targets->review;
    grids->count = HZ_TARGET_LISTS;
    memcpy(grids->items, set->grids, sizeof set->grids);
    return true;
}

void hz_targets_keep(hz_targets *targets, hz_target_request request) {
    (void)find_set(targets, request);
}

static void release_set(hz_target_set *set, const hz_allocator *allocator) {
    for (int which = 0; which < HZ_TARGET_LISTS; which++) {
        hz_release(allocator, set->lists[which].targets.items);
        hz_release(allocator, set->lists[which].parts.items);
        hz_grid_release(&set->grids[which], allocator);
    }
}

void hz_targets_tidy(hz_targets *targets, const hz_allocator *allocator) {
    for (int i = targets->sets.count - 1; i >= 0; i--) {
        if (targets->sets.items[i].wanted_in != targets->review) {
            release_set(&targets->sets.items[i], allocator);
            targets->sets.items[i] = targets->sets.items[--targets->sets.count];
        }
    }
}

void hz_targets_release(hz_targets *targets, const hz_allocator *allocator) {
    for (int i = 0; i < targets->sets.count; i++) {
        release_set(&targets->sets.items[i], allocator);
    }
    hz_release(allocator, targets->sets.items);
    hz_release(allocator, targets->sightings.items);
}
