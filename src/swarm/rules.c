#include "swarm/rules.h"

#include "base/check.h"

#include <string.h>

enum { DEFAULT_CAPACITY = 10000 };

static hz_reach reach_of(const hz_hull *hull) {
    float farthest = 0;
    float depth = HZ_FAR; // of the origin in the core
    for (int i = 0; i < hull->count; i++) {
        hz_corner corner = hull->corners[i];
        farthest = hz_max(farthest, hz_length(corner.point));
        depth = hz_min(depth, hz_dot(corner.normal, corner.point));
    }
    bool around_origin = hull->count > 2 && depth >= 0;
    return (hz_reach){hull->radius + farthest, hull->radius + (around_origin ? depth : -farthest)};
}

static bool build_shape(const hz_shape *shape, hz_rules *rules, hz_error *error) {
    if (shape->kind == HZ_SHAPE_NONE) {
        return true;
    }
    if ((shape->kind != HZ_SHAPE_CIRCLE && shape->kind != HZ_SHAPE_BOX) || shape->hollow) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "shape is not one that a bullet can have; give a solid hz_circle or hz_box, "
                       "or none");
    }
    hz_corner corners[HZ_MAX_CORNERS];
    hz_hull hull;
    if (!hz_hull_build(shape, "shape", corners, &hull, error)) {
        return false;
    }
    memcpy(rules->corners, corners, (size_t)(hull.count + 1) * sizeof *corners);
    rules->corner_count = hull.count;
    rules->radius = hull.radius;
    rules->reach = reach_of(&hull);
    bool is_centered_circle = hull.count == 1 && corners[0].point.x == 0 && corners[0].point.y == 0;
    rules->turns = rules->def.faces_velocity && !is_centered_circle;
    return true;
}

static bool build_arena(hz_rect arena, hz_rules *rules, hz_error *error) {
    if (!hz_check_vec2(error, "arena.min", arena.min) ||
        !hz_check_vec2(error, "arena.max", arena.max)) {
        return false;
    }
    rules->has_arena = !hz_rect_is_zero(arena);
    rules->limits = rules->has_arena ? arena : hz_rect_grow(arena, HZ_MAX_MAGNITUDE);
    return (rules->limits.min.x < rules->limits.max.x &&
            rules->limits.min.y < rules->limits.max.y) ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   "arena is %g wide and %g high; put its min below its max on both axes, or leave "
                   "it all zero for no edges",
                   (double)(arena.max.x - arena.min.x), (double)(arena.max.y - arena.min.y));
}

bool hz_rules_build(const hz_swarm_def *def, hz_rules *rules, hz_error *error) {
    *rules = (hz_rules){.def = *def};
    if (def->capacity == 0) {
        rules->def.capacity = DEFAULT_CAPACITY;
    }
    return hz_check_int(error, "capacity", rules->def.capacity, 1, HZ_MAX_BULLETS) &&
           hz_check_int(error, "edge", (int)def->edge, HZ_EDGE_VANISH, HZ_EDGE_BOUNCE) &&
           build_arena(def->arena, rules, error) && build_shape(&def->shape, rules, error);
}

void hz_rules_hash(const hz_rules *rules, hz_hasher *hasher) {
    hz_hash_int(hasher, rules->def.capacity);
    hz_hash_int(hasher, rules->def.faces_velocity);
    hz_hash_int(hasher, rules->def.edge);
    hz_hash_bits(hasher, rules->def.targets);
    hz_hash_words(hasher, &rules->def.arena, sizeof rules->def.arena);
    hz_hash_int(hasher, rules->corner_count);
    hz_hash_words(hasher, rules->corners, (size_t)rules->corner_count * sizeof(hz_corner));
    hz_hash_float(hasher, rules->radius);
}
