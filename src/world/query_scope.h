// What the public queries share: a checked filter, a checked shape, and room to sort answers in.
#ifndef HZ_WORLD_QUERY_SCOPE_H
#define HZ_WORLD_QUERY_SCOPE_H

#include "geometry/cut.h"
#include "physics/part_search.h"
#include "world/query_feeler.h"

#include <hazumi/query.h>

// The parts that a query looks at.
typedef struct hz_scope {
    const hz_physics *physics;
    hz_filter filter;
    int ignored_body;
    uint32_t trees;
} hz_scope;

// Kept between queries only so that they need not allocate.
typedef struct hz_query_scratch {
    HZ_ARRAY(hz_keyed) order;
    HZ_ARRAY(hz_finding) findings;
} hz_query_scratch;

// A shape as one feeler after another. It must not be copied.
typedef struct hz_feelers {
    hz_cut cut;
    hz_dtransform place;
} hz_feelers;

// `filter` may be NULL. Messages call its types `types_name`.
bool hz_scope_open(hz_scope *scope, const hz_physics *physics, const hz_filter *filter,
                   const char *types_name, hz_error *error);

// After a failure there is nothing to close.
bool hz_feelers_open(hz_feelers *feelers, const hz_physics *physics, const hz_shape *shape,
                     hz_error *error);
bool hz_next_feeler(hz_feelers *feelers, const hz_physics *physics, hz_feeler *feeler);
void hz_feelers_close(hz_feelers *feelers, const hz_physics *physics);

// Sorts scratch->order by key, keeping the order of equals. False if there is no memory.
bool hz_sort_answers(hz_query_scratch *scratch, const hz_allocator *allocator);

// Lists in scratch->order, by slot, the first of scratch->findings with each collider or body.
typedef enum hz_owner_kind { HZ_PER_COLLIDER, HZ_PER_BODY } hz_owner_kind;
bool hz_keep_firsts(hz_query_scratch *scratch, const hz_physics *physics, hz_owner_kind per);

void hz_query_scratch_release(hz_query_scratch *scratch, const hz_allocator *allocator);

// From a part to a point, in the world.
hz_separation hz_part_separation(const hz_physics *physics, int part, hz_dvec2 point);

// Works out a public query in the standard floating-point mode, and reports if `succeeded` is
// false.
#define HZ_ANSWER(world, succeeded)                                                                \
    do {                                                                                           \
        bool is_answered = false;                                                                  \
        HZ_IN_STANDARD_MODE(is_answered = (world) && (succeeded));                                 \
        if (!is_answered) {                                                                        \
            HZ_REPORT(world);                                                                      \
        }                                                                                          \
    } while (0)

static inline hz_part_search hz_search_scope(const hz_scope *scope, hz_rect box) {
    return hz_search_parts(scope->physics, scope->trees, box);
}

static inline hz_rect hz_box_around(hz_dvec2 point, float reach) {
    hz_vec2 center = hz_narrow(point);
    float rounding = 1e-6f * (fabsf(center.x) + fabsf(center.y) + reach);
    return hz_rect_grow((hz_rect){center, center}, reach + rounding);
}

// It has no seams, is not one-way, and is no sensor. Knowing this spares a look at the
// collider, which is seldom in the cache.
static inline bool hz_is_plain(const hz_physics *physics, int part) {
    return physics->parts.items[part].traits == 0;
}

static inline bool hz_in_scope(const hz_scope *scope, int part) {
    const hz_filter *filter = &scope->filter;
    if (!(filter->groups | filter->passes_through | filter->types) &&
        hz_is_plain(scope->physics, part)) {
        return scope->physics->parts.items[part].body != scope->ignored_body;
    }
    const hz_collider_info *owner = hz_owner_of(scope->physics, part);
    return (!filter->groups || owner->groups.member_of & filter->groups) &&
           !(owner->groups.member_of & filter->passes_through) &&
           (filter->sensors || !owner->is_sensor) && owner->body != scope->ignored_body &&
           (!filter->types || filter->types >> scope->physics->bodies.infos[owner->body].type & 1);
}

static inline hz_found hz_found_of(const hz_physics *physics, int part) {
    const hz_part *item = &physics->parts.items[part];
    return (hz_found){hz_body_handle(&physics->bodies, item->body),
                      hz_collider_handle(&physics->colliders, item->collider)};
}

#endif
