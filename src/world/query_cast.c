// Casting rays and shapes through a world.
#include "physics/ray_walk.h"
#include "world/query_ray.h"
#include "world/world.h"

typedef enum wish { WANT_ANY, WANT_NEAREST, WANT_ALL } wish;

typedef struct cast {
    hz_scope scope;
    wish wanted;
    hz_vec2 translation;
    hz_dvec2 origin;         // of a ray, or a shape's position
    const hz_feeler *feeler; // NULL for a ray

    bool has_met;
    hz_finding nearest;
    hz_query_scratch *scratch; // takes them all
    bool short_of_memory;
} cast;

static bool starts_in(const cast *c, int collider) {
    const hz_physics *physics = c->scope.physics;
    if (!c->feeler) {
        return hz_collider_holds(&c->scope, collider, c->origin);
    }
    hz_part_search search = hz_search_scope(&c->scope, hz_feeler_bounds(c->feeler));
    HZ_EACH_FOUND(search, part) {
        if (physics->parts.items[part].collider == collider &&
            hz_feeler_separation(physics, c->feeler, part).distance < -c->feeler->slack) {
            return true;
        }
    }
    return false;
}

static bool is_stopped_by(const cast *c, const hz_finding *met) {
    const hz_physics *physics = c->scope.physics;
    bool from_outside = c->scope.filter.from_outside;
    if (hz_is_plain(physics, met->part)) {
        return !(from_outside && met->inside);
    }
    if (met->inside) {
        return !from_outside && !hz_is_one_way(hz_owner_of(physics, met->part));
    }
    return hz_part_resists(physics, met->part, met->normal) &&
           !(from_outside && !hz_owner_of(physics, met->part)->is_whole &&
             starts_in(c, met->collider));
}

static hz_vec2 point_of(const cast *c, const hz_finding *met) {
    hz_dvec2 way = hz_widen(c->translation);
    if (!c->feeler || met->inside) {
        return hz_narrow(hz_dadvance(c->origin, way, met->fraction));
    }
    hz_feeler there = *c->feeler;
    there.place.position = hz_dadvance(there.place.position, way, met->fraction);
    return hz_narrow(
        hz_feeler_touch_point(c->scope.physics, &there, met->part, met->normal, there.slack / 50));
}

static void take(cast *c, hz_finding *met) {
    if (c->wanted == WANT_ALL) {
        met->point = point_of(c, met);
        c->short_of_memory |= !HZ_PUSH(c->scope.physics->allocator, c->scratch->findings, *met);
    } else if (!c->has_met || hz_comes_before(met, &c->nearest)) {
        c->has_met = true;
        c->nearest = *met;
        c->nearest.point = point_of(c, met);
    }
}

static float visit(void *context, int part) {
    cast *c = context;
    hz_dvec2 way = hz_widen(c->translation);
    hz_finding met;
    if (hz_in_scope(&c->scope, part) &&
        (c->feeler ? hz_feeler_meets(c->scope.physics, c->feeler, way, part, &met)
                   : hz_ray_meets(&c->scope, c->origin, way, part, &met)) &&
        is_stopped_by(c, &met)) {
        take(c, &met);
    }
    return !c->has_met ? 1 : c->wanted == WANT_ANY ? -1 : (float)c->nearest.fraction;
}

static void walk_from(cast *c, hz_rect start) {
    const hz_physics *physics = c->scope.physics;
    hz_ray_walk walk = {c->scope.trees, start, c->translation, visit, c};
    HZ_PICK(physics->simd, hz_walk_ray_to_hulls)(physics, &walk);
}

static bool open_cast(cast *c, hz_world *world, const hz_filter *filter) {
    c->scratch = &world->queries;
    c->scratch->findings.count = 0;
    return hz_check_vec2(&world->error, "translation", c->translation) &&
           hz_scope_open(&c->scope, &world->physics, filter, "filter.types", &world->error);
}

static bool cast_ray(cast *c, hz_world *world, hz_vec2 origin, const hz_filter *filter) {
    if (!hz_check_vec2(&world->error, "origin", origin) || !open_cast(c, world, filter)) {
        return false;
    }
    c->origin = hz_widen(origin);
    walk_from(c, (hz_rect){origin, origin});
    return true;
}

static bool cast_shape(cast *c, hz_world *world, const hz_shape *shape, const hz_filter *filter) {
    hz_feelers feelers;
    if (!open_cast(c, world, filter) ||
        !hz_feelers_open(&feelers, &world->physics, shape, &world->error)) {
        return false;
    }
    c->origin = feelers.place.position;
    for (hz_feeler feeler; hz_next_feeler(&feelers, &world->physics, &feeler);) {
        bool is_ray = shape->type <= HZ_SHAPE_CIRCLE && shape->radius == 0;
        c->feeler = is_ray ? NULL : &feeler;
        walk_from(c, hz_feeler_bounds(&feeler));
        c->feeler = NULL;
    }
    hz_feelers_close(&feelers, &world->physics);
    return true;
}

static hz_query_hit hit_of(const hz_physics *physics, const hz_finding *met) {
    hz_found found = hz_found_of(physics, met->part);
    return (hz_query_hit){
        .body = found.body,
        .collider = found.collider,
        .point = met->point,
        .normal = met->inside ? (hz_vec2){0, 0} : hz_plain(met->normal),
        .fraction = (float)met->fraction,
        .inside = met->inside,
    };
}

static bool write_nearest(const cast *c, hz_query_hit *nearest) {
    if (nearest && c->has_met) {
        *nearest = hit_of(c->scope.physics, &c->nearest);
    } else if (nearest) {
        hz_vec2 end = hz_narrow(hz_dadd(c->origin, hz_widen(c->translation)));
        *nearest = (hz_query_hit){.point = end, .fraction = 1};
    }
    return true;
}

static cast cast_for(hz_vec2 translation, hz_query_hit *nearest) {
    if (nearest) {
        *nearest = (hz_query_hit){0};
    }
    return (cast){.wanted = nearest ? WANT_NEAREST : WANT_ANY, .translation = translation};
}

bool hz_world_ray_cast(hz_world *world, hz_vec2 origin, hz_vec2 translation,
                       const hz_filter *filter, hz_query_hit *nearest) {
    cast c = cast_for(translation, nearest);
    HZ_ANSWER(world, cast_ray(&c, world, origin, filter) && write_nearest(&c, nearest));
    return c.has_met;
}

bool hz_world_shape_cast(hz_world *world, hz_shape shape, hz_vec2 translation,
                         const hz_filter *filter, hz_query_hit *nearest) {
    cast c = cast_for(translation, nearest);
    HZ_ANSWER(world, cast_shape(&c, world, &shape, filter) && write_nearest(&c, nearest));
    return c.has_met;
}

static bool sort_by(hz_query_scratch *scratch, const hz_allocator *allocator, bool by_rank) {
    for (int i = 0; i < scratch->order.count; i++) {
        hz_keyed *entry = &scratch->order.items[i];
        const hz_finding *met = &scratch->findings.items[entry->value];
        entry->key = hz_float_bits(by_rank ? met->rank : (float)met->fraction);
    }
    return hz_sort_answers(scratch, allocator);
}

static bool write_all(const cast *c, hz_world *world, hz_query_hit *hits, int capacity,
                      int *count) {
    hz_query_scratch *scratch = c->scratch;
    if (c->short_of_memory || !hz_keep_firsts(scratch, &world->physics, HZ_PER_COLLIDER) ||
        !sort_by(scratch, &world->allocator, true) || !sort_by(scratch, &world->allocator, false)) {
        return hz_fail_memory(&world->error);
    }
    *count = scratch->order.count;
    for (int i = 0; i < hz_min_int(*count, capacity); i++) {
        const hz_finding *met = &scratch->findings.items[scratch->order.items[i].value];
        hits[i] = hit_of(&world->physics, met);
    }
    return true;
}

int hz_world_ray_cast_all(hz_world *world, hz_vec2 origin, hz_vec2 translation,
                          const hz_filter *filter, hz_query_hit *hits, int capacity) {
    cast c = {.wanted = WANT_ALL, .translation = translation};
    int count = 0;
    HZ_ANSWER(world, hz_check_output(&world->error, "hits", hits, capacity) &&
                         cast_ray(&c, world, origin, filter) &&
                         write_all(&c, world, hits, capacity, &count));
    return count;
}

int hz_world_shape_cast_all(hz_world *world, hz_shape shape, hz_vec2 translation,
                            const hz_filter *filter, hz_query_hit *hits, int capacity) {
    cast c = {.wanted = WANT_ALL, .translation = translation};
    int count = 0;
    HZ_ANSWER(world, hz_check_output(&world->error, "hits", hits, capacity) &&
                         cast_shape(&c, world, &shape, filter) &&
                         write_all(&c, world, hits, capacity, &count));
    return count;
}
