#include "swarm/rules.h"

#include "base/check.h"

#include <hazumi/collider.h>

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

static void build_swept_shape(hz_rules *rules) {
    const hz_corner *corners = rules->corners;
    int count = rules->corner_count;
    float half_width = 0;
    rules->middle = hz_vec2_scale(hz_vec2_add(corners[0].point, corners[count / 2].point), 0.5f);
    if (count == 4) {
        half_width =
            hz_min(hz_dot(corners[0].normal, hz_vec2_sub(corners[0].point, rules->middle)),
                   hz_dot(corners[1].normal, hz_vec2_sub(corners[1].point, rules->middle)));
    }
    rules->thickness = rules->radius + half_width;
    float rounding = rules->radius > 0 ? 0 : half_width / 1024;
    rules->swept_radius = rules->radius + rounding;
    for (int i = 0; i <= count; i++) {
        hz_vec2 outward = hz_vec2_add(corners[i].normal, corners[i > 0 ? i - 1 : count - 1].normal);
        rules->swept_corners[i] =
            (hz_corner){hz_advance(corners[i].point, outward, -rounding), corners[i].normal};
    }
}

static bool build_shape(const hz_shape *shape, hz_rules *rules, hz_error *error) {
    if (shape->type == HZ_SHAPE_NONE) {
        return true;
    }
    if ((shape->type != HZ_SHAPE_CIRCLE && shape->type != HZ_SHAPE_BOX) || shape->hollow) {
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
    build_swept_shape(rules);
    bool is_centered_circle = hull.count == 1 && hz_is_zero(corners[0].point);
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

static bool check_response(const hz_swarm_def *def, hz_error *error) {
    return hz_check_int(error, "response", (int)def->response, HZ_RESPONSE_VANISH,
                        HZ_RESPONSE_OVERLAP) &&
           hz_check_not_negative(error, "mass", def->mass) &&
           hz_check_range(error, "speed_loss", def->speed_loss, 0, 1) &&
           hz_check_not_negative(error, "graze_distance", def->graze_distance) &&
           (def->mass == 0 || def->response != HZ_RESPONSE_OVERLAP ||
            hz_fail(
                error, HZ_BAD_ARGUMENT,
                "mass is %g, but a bullet that only overlaps cannot push; leave it 0, or choose "
                "another response",
                (double)def->mass));
}

bool hz_rules_build(const hz_swarm_def *def, hz_rules *rules, hz_error *error) {
    *rules = (hz_rules){.def = *def};
    if (def->capacity == 0) {
        rules->def.capacity = DEFAULT_CAPACITY;
    }
    if (def->member_of == 0) {
        rules->def.member_of = HZ_DEFAULT_GROUP;
    }
    return hz_check_count(error, "capacity", rules->def.capacity, 1, HZ_MAX_BULLETS) &&
           hz_check_int(error, "edge", (int)def->edge, HZ_EDGE_VANISH, HZ_EDGE_BOUNCE) &&
           check_response(def, error) && build_arena(def->arena, rules, error) &&
           build_shape(&def->shape, rules, error);
}

void hz_rules_hash(const hz_rules *rules, hz_hasher *hasher) {
    hz_hash_int(hasher, rules->def.capacity);
    hz_hash_int(hasher, rules->def.faces_velocity);
    hz_hash_int(hasher, rules->def.edge);
    hz_hash_bits(hasher, rules->def.targets);
    hz_hash_int(hasher, rules->def.response);
    hz_hash_float(hasher, rules->def.mass);
    hz_hash_float(hasher, rules->def.speed_loss);
    hz_hash_bits(hasher, rules->def.graze_targets);
    hz_hash_float(hasher, rules->def.graze_distance);
    hz_hash_bits(hasher, rules->def.member_of);
    hz_hash_bits(hasher, rules->def.clash_targets);
    hz_hash_words(hasher, &rules->def.arena, sizeof rules->def.arena);
    hz_hash_int(hasher, rules->corner_count);
    hz_hash_words(hasher, rules->corners, (size_t)rules->corner_count * sizeof(hz_corner));
    hz_hash_float(hasher, rules->radius);
}
