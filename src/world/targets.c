#include "world/targets.h"

#include <string.h>

static void follow_body(hz_target *target, const hz_body_table *bodies, int body) {
    target->transform = bodies->transforms[body];
    target->center = bodies->extents[body].local_center;
    target->shift = bodies->moves[body].linear;
    // A circle that turns about its own centre might as well not.
    hz_vec2 arm = hz_vec2_sub(target->hull.corners[0].point, target->center);
    bool is_idle = target->hull.count == 1 && hz_is_zero(arm);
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
        .has_siblings = !owner->is_whole,
        .is_sensor = owner->is_sensor,
        .is_one_way = hz_is_one_way(owner),
        .one_way = owner->one_way,
    };
    follow_body(&target, &physics->bodies, item->body);
    return target;
}

static bool add_target(hz_target_list *list, const hz_physics *physics, int part) {
    hz_target target = hz_target_of_part(physics, part);
    target.probe = hz_probe_fit(&target.hull);
    return HZ_PUSH(physics->allocator, list->targets, target) &&
           HZ_PUSH(physics->allocator, list->parts, part);
}

static bool build_grid(hz_target_set *set, int which, const hz_allocator *allocator,
                       hz_grid_use use) {
    const hz_target_list *list = &set->lists[which];
    return hz_grid_build(&set->grids[which], allocator, list->targets.items, list->targets.count,
                         use);
}

// Makes both lists afresh, in order of part.
static bool settle(hz_target_set *set, const hz_targets *targets, const hz_physics *physics) {
    for (int which = 0; which < HZ_TARGET_LISTS; which++) {
        set->lists[which].targets.count = set->lists[which].parts.count = 0;
    }
    set->settled_in = targets->sightings.review;
    set->debt = set->newcomers = 0;
    for (int part = 0; part < targets->sightings.parts.count; part++) {
        const hz_sighting *seen = &targets->sightings.parts.items[part];
        if ((seen->groups & set->groups) &&
            !add_target(&set->lists[seen->is_at_rest ? HZ_SETTLED : HZ_UNSETTLED], physics, part)) {
            return false;
        }
    }
    return build_grid(set, HZ_SETTLED, physics->allocator, set->use);
}

static void strike_out(hz_target_set *set, int part) {
    const hz_int_array *parts = &set->lists[HZ_SETTLED].parts;
    int low = 0;
    for (int high = parts->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (parts->items[middle] < part) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low < parts->count && parts->items[low] == part) {
        hz_grid_strike_out(&set->grids[HZ_SETTLED], low);
    }
}

// What has changed leaves both lists, and joins the unsettled one if it is still a target.
static bool take_in_changes(hz_target_set *set, const hz_targets *targets,
                            const hz_physics *physics) {
    const hz_sighting *sightings = targets->sightings.parts.items;
    hz_target_list *list = &set->lists[HZ_UNSETTLED];
    for (int i = list->parts.count - 1; i >= 0; i--) {
        if (sightings[list->parts.items[i]].changed_in == targets->sightings.review) {
            list->parts.items[i] = list->parts.items[--list->parts.count];
            list->targets.items[i] = list->targets.items[--list->targets.count];
        }
    }
    for (int i = 0; i < targets->sightings.changes.count; i++) {
        int part = targets->sightings.changes.items[i];
        strike_out(set, part);
        if ((sightings[part].groups & set->groups) && !add_target(list, physics, part)) {
            return false;
        }
    }
    set->newcomers = 0;
    for (int i = 0; i < list->parts.count; i++) {
        set->newcomers += sightings[list->parts.items[i]].is_at_rest;
    }
    return true;
}

void hz_targets_catch_up(hz_targets *targets, const hz_physics *physics) {
    hz_sightings_finish_review(&targets->sightings, physics);
    if (!targets->sightings.is_current) {
        return;
    }
    bool hulls_moved = physics->parts.pool.cells.capacity != targets->pool_capacity;
    targets->pool_capacity = physics->parts.pool.cells.capacity;
    for (int i = 0; i < targets->sets.count; i++) {
        hz_target_set *set = &targets->sets.items[i];
        if (targets->sightings.starts_over || hulls_moved ||
            (set->settled_in && targets->sightings.changes.count > 0 &&
             !take_in_changes(set, targets, physics))) {
            set->settled_in = 0;
        }
    }
}

static bool place_set(hz_target_set *set, const hz_targets *targets, const hz_physics *physics,
                      float slack) {
    if (slack > 1.5f * set->use.slack) {
        set->use.slack = slack;
        set->settled_in = 0;
    }
    set->debt += set->newcomers;
    bool must_settle = set->settled_in == 0 || set->debt > set->lists[HZ_SETTLED].parts.count;
    if (must_settle && !settle(set, targets, physics)) {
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
            set->wanted_in = targets->sightings.review;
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
    if (!set || !targets->sightings.is_current) {
        return false;
    }
    if (set->placed_in != targets->sightings.review &&
        !place_set(set, targets, physics, request.use.slack)) {
        set->settled_in = 0;
        return false;
    }
    set->placed_in = targets->sightings.review;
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
        if (targets->sets.items[i].wanted_in != targets->sightings.review) {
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
    hz_sightings_release(&targets->sightings, allocator);
}
