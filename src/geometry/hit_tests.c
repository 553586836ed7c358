// The public tests of shapes that stand still.
#include "base/check.h"
#include "base/float_mode.h"
#include "geometry/overlap.h"
#include "geometry/patch.h"
#include "geometry/placed.h"
#include "geometry/separation.h"

#include <hazumi/geometry.h>

#include <float.h>

HZ_INLINE bool is_round(const hz_shape *shape) {
    return shape->type == HZ_SHAPE_CIRCLE || shape->type == HZ_SHAPE_POINT;
}

// Points, circles and boxes that are not turned are all an upright rectangle grown by a radius, and
// need no hull. False for any other shape, and for a bad one.
HZ_INLINE bool is_upright(const hz_shape *shape) {
    if (shape->hollow || !hz_pose_in_range(shape->pose) ||
        !(shape->radius >= 0 && shape->radius <= HZ_MAX_MAGNITUDE)) {
        return false;
    }
    hz_vec2 min = shape->a, max = shape->b;
    return is_round(shape) ||
           (shape->type == HZ_SHAPE_BOX && shape->pose.angle == 0 && min.x < max.x &&
            min.y < max.y && hz_min(min.x, min.y) >= -HZ_MAX_MAGNITUDE &&
            hz_max(max.x, max.y) <= HZ_MAX_MAGNITUDE);
}

HZ_INLINE hz_rect core_of(const hz_shape *shape) {
    return is_round(shape) ? (hz_rect){{0, 0}, {0, 0}} : (hz_rect){shape->a, shape->b};
}

HZ_INLINE bool uprights_overlap(const hz_shape *a, const hz_shape *b) {
    hz_dvec2 offset = hz_dsub(hz_widen(b->pose.position), hz_widen(a->pose.position));
    double reach = (double)a->radius + (double)b->radius;
    if (is_round(a) && is_round(b)) {
        return hz_ddot(offset, offset) < reach * reach;
    }
    hz_rect core_a = core_of(a), core_b = core_of(b);
    hz_dvec2 ahead = hz_dadd(hz_dsub(hz_widen(core_b.min), hz_widen(core_a.max)), offset);
    hz_dvec2 behind = hz_dsub(hz_dsub(hz_widen(core_a.min), hz_widen(core_b.max)), offset);
    hz_dvec2 gap = {hz_dmax(ahead.x, behind.x), hz_dmax(ahead.y, behind.y)};
    bool cores_overlap = hz_dmax(gap.x, gap.y) < 0;
    if (reach == 0) {
        return cores_overlap;
    }
    hz_dvec2 twice_apart = {gap.x + fabs(gap.x), gap.y + fabs(gap.y)}; // with no branch on the sign
    return cores_overlap | (hz_ddot(twice_apart, twice_apart) < 4 * reach * reach);
}

// A pose that is not turned comes first, since its frame is the cheapest to work in.
static bool pose_precedes(hz_pose a, hz_pose b) {
    if (fabsf(a.angle) != fabsf(b.angle)) {
        return fabsf(a.angle) < fabsf(b.angle);
    }
    if (a.position.x != b.position.x) {
        return a.position.x < b.position.x;
    }
    return a.position.y != b.position.y ? a.position.y < b.position.y : a.angle <= b.angle;
}

// The poses choose the frame, so that swapping the arguments cannot change the rounding.
static bool pair_overlaps(const hz_placed pair[2]) {
    int first = pose_precedes(pair[0].pose, pair[1].pose) ? 0 : 1;
    const hz_placed *a = &pair[first], *b = &pair[1 - first];
    return hz_hulls_overlap_precisely(&a->hull, &b->hull, hz_placed_relative(a, b));
}

static hz_manifold manifold_of(const hz_placed pair[2]) {
    hz_patch patch =
        hz_patch_deepest(&pair[0].hull, &pair[1].hull, hz_placed_relative(&pair[0], &pair[1]));
    const hz_placed *reference = &pair[patch.flipped], *incident = &pair[1 - patch.flipped];
    hz_dvec2 normal =
        hz_drotate(hz_drotation((double)reference->pose.angle), hz_widen(patch.normal));
    hz_manifold manifold = {.normal = hz_narrow(patch.flipped ? hz_dnegate(normal) : normal),
                            .depth = hz_max(-patch.gap, 0)};

    hz_dtransform transform = hz_dtransform_of(incident->pose);
    float highest = hz_max(hz_min(patch.separations[0], patch.separations[1]), 0);
    for (int i = 0; i < patch.count; i++) {
        if (patch.separations[i] <= highest) {
            double to_midway = (double)incident->hull.radius + (double)patch.separations[i] / 2;
            hz_dvec2 on_core = hz_dto_world(transform, hz_widen(patch.points[i]));
            manifold.points[manifold.point_count++] =
                hz_narrow(hz_dadvance(on_core, normal, -to_midway));
        }
    }
    return manifold;
}

// With `known`, the shapes are already known to overlap.
static bool overlap_by_hulls(const hz_shape *a, const hz_shape *b, bool known,
                             hz_manifold *manifold, hz_error *error) {
    hz_float_mode mode = hz_float_mode_enter();
    hz_placed pair[2];
    bool hit = hz_place_pair(pair, a, b, error) ? known || pair_overlaps(pair)
                                                : hz_blame(error, "hz_overlap");
    if (hit && manifold) {
        *manifold = manifold_of(pair);
    }
    hz_float_mode_leave(mode);
    return hit;
}

bool hz_overlap(hz_shape a, hz_shape b, hz_manifold *manifold, hz_error *error) {
    if (manifold) {
        *manifold = (hz_manifold){0};
    }
    if (!is_upright(&a) || !is_upright(&b)) {
        return overlap_by_hulls(&a, &b, false, manifold, error);
    }
    bool hit = uprights_overlap(&a, &b);
    return manifold && hit ? overlap_by_hulls(&a, &b, true, manifold, error) : hit;
}

static bool check_line(hz_line line, const hz_shape *shape, hz_error *error) {
    return hz_check_range(error, "line.a", line.a, -FLT_MAX, FLT_MAX) &&
           hz_check_range(error, "line.b", line.b, -FLT_MAX, FLT_MAX) &&
           hz_check_range(error, "line.c", line.c, -FLT_MAX, FLT_MAX) &&
           (line.a != 0 || line.b != 0 ||
            hz_fail(error, HZ_BAD_ARGUMENT,
                    "line.a and line.b are both 0; give the line a direction")) &&
           (!shape->hollow ||
            hz_fail(error, HZ_BAD_ARGUMENT,
                    "shape is hollow, so every line reaches it; give a solid one"));
}

// What it takes to push the shape out to the side of the line where dot(across, x) + c is positive.
// Returns the depth, which is negative if the shape is clear on that side.
static double push_across(hz_dvec2 across, double c, const hz_placed *shape,
                          hz_manifold *manifold) {
    hz_dtransform transform = hz_dtransform_of(shape->pose);
    int lowest =
        hz_hull_support(&shape->hull, hz_dunrotate(transform.rotation, hz_dnegate(across)), 0);
    hz_dvec2 corner = hz_dto_world(transform, hz_hull_point(&shape->hull, lowest));
    hz_dvec2 normal = hz_dnormalize(across);
    double radius = (double)shape->hull.radius;
    double depth = radius - (hz_ddot(across, corner) + c) / hz_dlength(across);
    if (depth >= 0 && depth < (double)HZ_FAR) { // a far line gives depths beyond floats
        *manifold = (hz_manifold){hz_narrow(normal),
                                  (float)depth,
                                  1,
                                  {hz_narrow(hz_dadvance(corner, normal, depth / 2 - radius))}};
    }
    return depth;
}

static hz_manifold line_manifold(hz_line line, const hz_placed *shape) {
    hz_dvec2 across = {(double)line.a, (double)line.b};
    hz_manifold front = {0}, back = {0};
    double front_depth = push_across(across, (double)line.c, shape, &front);
    double back_depth = push_across(hz_dnegate(across), -(double)line.c, shape, &back);
    return front_depth <= back_depth ? front : back;
}

bool hz_overlap_line(hz_line line, hz_shape shape, hz_manifold *manifold, hz_error *error) {
    hz_float_mode mode = hz_float_mode_enter();
    hz_placed placed;
    hz_manifold found = {0};
    if (hz_place(&placed, &shape, "shape", error) && check_line(line, &shape, error)) {
        found = line_manifold(line, &placed);
    } else {
        hz_blame(error, __func__);
    }
    if (manifold) {
        *manifold = found;
    }
    hz_float_mode_leave(mode);
    return found.point_count > 0;
}

static hz_closest closest_of(const hz_placed pair[2]) {
    hz_separation nearest =
        hz_hulls_separation(&pair[0].hull, &pair[1].hull, hz_placed_relative(&pair[0], &pair[1]));
    hz_dtransform transform = hz_dtransform_of(pair[0].pose);
    double distance = hz_dmax(nearest.distance, 0);
    hz_dvec2 on_a = hz_dadvance(nearest.point, nearest.normal, hz_dmin(nearest.distance, 0) / 2);
    hz_dvec2 on_b = hz_dadvance(on_a, nearest.normal, distance);
    return (hz_closest){(float)distance, hz_narrow(hz_dto_world(transform, on_a)),
                        hz_narrow(hz_dto_world(transform, on_b))};
}

hz_closest hz_distance(hz_shape a, hz_shape b, hz_error *error) {
    hz_float_mode mode = hz_float_mode_enter();
    hz_placed pair[2];
    hz_closest closest = {0};
    if (hz_place_pair(pair, &a, &b, error)) {
        closest = closest_of(pair);
    } else {
        hz_blame(error, __func__);
    }
    hz_float_mode_leave(mode);
    return closest;
}
