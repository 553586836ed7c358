// The queries in which nothing moves: overlaps, free places, the nearest collider, and groups.
#include "world/world.h"

// With no area, a feeler could lie along a seam and overlap neither side, so touching counts.
static bool sinks_into(const hz_scope *scope, const hz_feeler *feeler, int part, double depth) {
    if (!hz_in_scope(scope, part)) {
        return false;
    }
    double distance = hz_feeler_separation(scope->physics, feeler, part).distance;
    return feeler->slack > 0 ? distance < -depth : distance <= 0;
}

// Puts the collider of each part that overlaps in scratch->order.
static bool gather(const hz_scope *scope, hz_feelers *feelers, hz_query_scratch *scratch) {
    const hz_physics *physics = scope->physics;
    scratch->order.count = 0;
    for (hz_feeler feeler; hz_next_feeler(feelers, physics, &feeler);) {
        hz_part_search search = hz_search_scope(scope, hz_feeler_bounds(&feeler));
        HZ_EACH_FOUND(search, part) {
            hz_keyed entry = {(uint32_t)physics->parts.items[part].collider, part};
            if (sinks_into(scope, &feeler, part, 0) &&
                !HZ_PUSH(physics->allocator, scratch->order, entry)) {
                return false;
            }
        }
    }
    return hz_sort_answers(scratch, physics->allocator);
}

static bool list_overlaps(hz_world *world, const hz_shape *shape, const hz_filter *filter,
                          hz_found *found, int capacity, int *count) {
    hz_scope scope;
    hz_feelers feelers;
    if (!hz_check_output(&world->error, "found", found, capacity) ||
        !hz_scope_open(&scope, &world->physics, filter, "filter.types", &world->error) ||
        !hz_feelers_open(&feelers, &world->physics, shape, &world->error)) {
        return false;
    }
    bool has_memory = gather(&scope, &feelers, &world->queries);
    hz_feelers_close(&feelers, &world->physics);
    const hz_keyed *order = world->queries.order.items;
    for (int i = 0; has_memory && i < world->queries.order.count; i++) {
        if ((i == 0 || order[i].key != order[i - 1].key) && (*count)++ < capacity) {
            found[*count - 1] = hz_found_of(&world->physics, order[i].value);
        }
    }
    return has_memory || hz_fail_memory(&world->error);
}

int hz_world_overlap(hz_world *world, hz_shape shape, const hz_filter *filter, hz_found *found,
                     int capacity) {
    int count = 0;
    HZ_ANSWER(world, list_overlaps(world, &shape, filter, found, capacity, &count));
    return count;
}

int hz_world_overlap_point(hz_world *world, hz_vec2 point, const hz_filter *filter, hz_found *found,
                           int capacity) {
    hz_shape shape = hz_point(point);
    int count = 0;
    HZ_ANSWER(world, hz_check_vec2(&world->error, "point", point) &&
                         list_overlaps(world, &shape, filter, found, capacity, &count));
    return count;
}

static bool has_room(const hz_scope *scope, hz_feelers *feelers) {
    for (hz_feeler feeler; hz_next_feeler(feelers, scope->physics, &feeler);) {
        hz_part_search search = hz_search_scope(scope, hz_feeler_bounds(&feeler));
        HZ_EACH_FOUND(search, part) {
            if (sinks_into(scope, &feeler, part, feeler.slack)) {
                return false;
            }
        }
    }
    return true;
}

static bool find_room(hz_world *world, const hz_shape *shape, const hz_filter *filter,
                      bool *is_free) {
    hz_scope scope;
    hz_feelers feelers;
    if (!hz_scope_open(&scope, &world->physics, filter, "filter.types", &world->error) ||
        !hz_feelers_open(&feelers, &world->physics, shape, &world->error)) {
        return false;
    }
    *is_free = has_room(&scope, &feelers);
    hz_feelers_close(&feelers, &world->physics);
    return true;
}

bool hz_world_is_free(hz_world *world, hz_shape shape, const hz_filter *filter) {
    bool is_free = false;
    HZ_ANSWER(world, find_room(world, &shape, filter, &is_free));
    return is_free;
}

// The search's box shrinks as nearer parts turn up. `fraction` is the distance meanwhile.
static hz_query_hit nearest_in(const hz_scope *scope, hz_dvec2 point, float range) {
    const hz_physics *physics = scope->physics;
    hz_finding best = {.part = HZ_NONE, .collider = INT32_MAX, .fraction = (double)range};
    hz_part_search search = hz_search_scope(scope, hz_box_around(point, range));
    HZ_EACH_FOUND(search, part) {
        if (hz_rects_meet(physics->parts.bounds[part], search.box) && hz_in_scope(scope, part)) {
            hz_finding next = {.part = part, .collider = physics->parts.items[part].collider};
            next.fraction = hz_dmax(hz_part_separation(physics, part, point).distance, 0);
            if (hz_comes_before(&next, &best)) {
                best = next;
                search.box = hz_box_around(point, (float)best.fraction);
            }
        }
    }
    if (best.part == HZ_NONE) {
        return (hz_query_hit){0};
    }
    hz_found found = hz_found_of(physics, best.part);
    if (best.fraction == 0) {
        return (hz_query_hit){found.body, found.collider, hz_narrow(point), .inside = true};
    }
    hz_separation apart = hz_part_separation(physics, best.part, point);
    return (hz_query_hit){found.body, found.collider, hz_narrow(apart.point),
                          hz_plain(apart.normal), .fraction = (float)best.fraction / range};
}

static bool find_nearest(hz_world *world, hz_vec2 point, float range, const hz_filter *filter,
                         hz_query_hit *nearest) {
    hz_scope scope;
    if (!hz_check_vec2(&world->error, "point", point) ||
        !hz_check_positive(&world->error, "range", range) ||
        !hz_scope_open(&scope, &world->physics, filter, "filter.types", &world->error)) {
        return false;
    }
    *nearest = nearest_in(&scope, hz_widen(point), range);
    return true;
}

bool hz_world_nearest(hz_world *world, hz_vec2 point, float range, const hz_filter *filter,
                      hz_query_hit *nearest) {
    hz_query_hit found = {0};
    HZ_ANSWER(world, find_nearest(world, point, range, filter, &found));
    if (nearest) {
        *nearest = found;
    }
    return found.body.id != 0;
}

static bool is_member(const hz_physics *physics, int body, uint64_t groups) {
    HZ_EACH_COLLIDER(physics, body, collider) {
        if (physics->colliders.infos[collider].groups.member_of & groups) {
            return true;
        }
    }
    return physics->bodies.infos[body].groups.member_of & groups;
}

hz_body hz_world_next_body_in(const hz_world *world, hz_body body, uint64_t groups) {
    do {
        body = hz_world_next_body(world, body);
    } while (body.id && !is_member(&world->physics,
                                   hz_slots_find(&world->physics.bodies.slots, body.id), groups));
    return body;
}
