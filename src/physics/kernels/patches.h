// Patches for eight pairs at once: the common cases of hz_patch_between, with no branches.
#ifndef HZ_PHYSICS_KERNELS_PATCHES_H
#define HZ_PHYSICS_KERNELS_PATCHES_H

#include "physics/kernels/rows.h"

enum { MOST_CORNERS = 8 };

// Eight hulls, as runs in the pool of corners.
typedef struct hulls {
    const hz_corner *pool;
    ints first, last;
    floats radius;
} hulls;

// Eight hz_corner.
typedef struct corners {
    vec2s point, normal;
} corners;

// Eight hz_patch.
typedef struct patches {
    vec2s normal;
    floats offset, gap;
    vec2s points[2];
    floats separations[2];
    floats count;
    mask flipped;
} patches;

HZ_INLINE corners corners_at(const hz_corner *pool, ints indices) {
    int32_t at[HZ_LANES];
    store_ints(at, indices);
    fields row = GATHER(pool, at);
    return (corners){first_two(row), last_two(row)};
}

// Corner i of each hull. A hull with fewer repeats its last, which changes no minimum or maximum.
HZ_INLINE corners corner_of(const hulls *hull, int i) {
    ints index = add_ints(hull->first, splat_int(i));
    return corners_at(hull->pool, pick_ints(less_ints(index, hull->last), index, hull->last));
}

// The most corners that any of the hulls has, if that is at least `least`.
HZ_INLINE int most_corners(const hulls *hull, int least) {
    ints span = sub_ints(hull->last, hull->first);
    int count = least;
    while (bits_of(less_ints(splat_int(count - 1), span))) {
        count++;
    }
    return count;
}

// The best of several candidates, and its index; of equals, the first.
typedef struct best {
    floats value;
    ints index;
} best;

HZ_INLINE best no_best(void) {
    return (best){splat(-HZ_FAR), splat_int(0)};
}

HZ_INLINE best better(best so_far, floats value, int index) {
    return (best){maximum(value, so_far.value),
                  pick_ints(less(so_far.value, value), splat_int(index), so_far.index)};
}

// The patch of a circle whose centre, in a's frame, is nearest to `nearest` on a's core. Where the
// centre is not `outside` the core, the normal is `fallback`.
HZ_INLINE patches circle_patches(const hulls *a, const hulls *b, vec2s local_center, vec2s center,
                                 vec2s nearest, mask outside, vec2s fallback) {
    vec2s apart = sub2(center, nearest);
    floats distance = length(apart);
    mask has_direction = both(outside, less(splat(1.0e-12f), distance));
    vec2s direction = {divide(apart.x, distance), divide(apart.y, distance)};
    vec2s normal = pick2(has_direction, direction, fallback);
    floats separation = sub(dot(normal, apart), add(a->radius, b->radius));
    return (patches){
        .normal = normal,
        .offset = add(dot(normal, nearest), a->radius),
        .gap = separation,
        .points = {local_center, local_center},
        .separations = {separation, separation},
        .count = splat(1),
        .flipped = mask_of(0),
    };
}

HZ_INLINE patches two_circles(const hulls *a, const hulls *b, transforms b_in_a) {
    vec2s local_center = corners_at(b->pool, b->first).point;
    return circle_patches(a, b, local_center, to_world(b_in_a, local_center),
                          corners_at(a->pool, a->first).point, mask_of(HZ_ALL_LANES),
                          (vec2s){splat(1), zeros()});
}

// The point of a hull that is nearest to a centre lies on the face that the centre is farthest
// above.
HZ_INLINE patches hull_and_circle(const hulls *a, const hulls *b, transforms b_in_a) {
    vec2s local_center = corners_at(b->pool, b->first).point;
    vec2s center = to_world(b_in_a, local_center);
    best face = no_best();
    for (int i = 0, count = most_corners(a, 2); i < count; i++) {
        corners corner = corner_of(a, i);
        face = better(face, dot(corner.normal, sub2(center, corner.point)), i);
    }
    ints index = add_ints(a->first, face.index);
    corners start = corners_at(a->pool, index);
    vec2s end = corners_at(a->pool, add_ints(index, splat_int(1))).point;
    vec2s tangent = perp(start.normal);
    mask is_before = less(dot(tangent, sub2(center, start.point)), zeros());
    mask is_after = less(zeros(), dot(tangent, sub2(center, end)));
    mask is_thin = equal_ints(add_ints(a->first, splat_int(1)), a->last);
    mask at_corner = both(either(is_before, is_after), either(is_thin, less(zeros(), face.value)));
    return circle_patches(a, b, local_center, center, pick2(is_after, end, start.point), at_corner,
                          start.normal);
}

// The face of one polygon that the other's corners stay farthest above.
HZ_INLINE best best_face(const corners *faces, int face_count, const corners *others, int count) {
    best face = no_best();
    for (int i = 0; i < face_count; i++) {
        floats lowest = dot(faces[i].normal, others[0].point);
        for (int j = 1; j < count; j++) {
            lowest = minimum(lowest, dot(faces[i].normal, others[j].point));
        }
        face = better(face, sub(lowest, dot(faces[i].normal, faces[i].point)), i);
    }
    return face;
}

// The face that looks most directly against `normal`.
HZ_INLINE ints opposing_face(const corners *faces, int count, vec2s normal) {
    best face = no_best();
    vec2s against = negate2(normal);
    for (int i = 0; i < count; i++) {
        face = better(face, dot(faces[i].normal, against), i);
    }
    return face.index;
}

HZ_INLINE transforms inverse_of(transforms transform) {
    vec2s position = unrotate(transform.rotation, transform.position);
    return (transforms){negate2(position), {transform.rotation.x, negate(transform.rotation.y)}};
}

HZ_INLINE transforms pick_transforms(mask where, transforms a, transforms b) {
    return (transforms){pick2(where, a.position, b.position), pick2(where, a.rotation, b.rotation)};
}

// Cuts the incident edge to the span of the reference face. The two run in opposite directions.
HZ_INLINE void clip_edge(patches *patch, const hz_corner *pool, corners face, ints face_index,
                         ints edge_index, transforms incident) {
    vec2s tangent = perp(face.normal);
    floats low = dot(tangent, face.point);
    floats high = dot(tangent, corners_at(pool, add_ints(face_index, splat_int(1))).point);
    vec2s from = corners_at(pool, add_ints(edge_index, splat_int(1))).point;
    vec2s edge = sub2(corners_at(pool, edge_index).point, from);
    vec2s placed_from = to_world(incident, from), placed_edge = rotate(incident.rotation, edge);
    floats start = dot(tangent, placed_from), span = dot(tangent, placed_edge);
    floats per_span = divide(splat(1), maximum(span, splat(1.0e-20f)));

    patch->normal = face.normal;
    patch->offset = dot(face.normal, face.point);
    floats height = sub(dot(face.normal, placed_from), patch->offset);
    floats rise = dot(face.normal, placed_edge);
    floats ends[2] = {low, high};
    for (int i = 0; i < 2; i++) {
        floats fraction = clamp(mul(sub(ends[i], start), per_span), zeros(), splat(1));
        patch->points[i] = advance(from, edge, fraction);
        patch->separations[i] = add_product(height, rise, fraction);
    }
    mask faces_it = both(less(start, high), less(low, add(start, span)));
    patch->count = keep(either(faces_it, less(patch->gap, zeros())), splat(2));
}

// Separating axes, then clipping. Both polygons are sharp, with at most these many corners.
HZ_INLINE patches two_polygons(const hulls *a, int count_a, const hulls *b, int count_b,
                               transforms b_in_a, float bias) {
    corners of_a[MOST_CORNERS], of_b[MOST_CORNERS];
    for (int i = 0; i < count_a; i++) {
        of_a[i] = corner_of(a, i);
    }
    for (int i = 0; i < count_b; i++) {
        corners local = corner_of(b, i);
        of_b[i] = (corners){to_world(b_in_a, local.point), rotate(b_in_a.rotation, local.normal)};
    }
    best face_a = best_face(of_a, count_a, of_b, count_b);
    best face_b = best_face(of_b, count_b, of_a, count_a);

    patches patch;
    patch.gap = maximum(face_a.value, face_b.value);
    patch.flipped = less(add(face_a.value, splat(bias)), face_b.value);
    ints face_index = pick_ints(patch.flipped, add_ints(b->first, face_b.index),
                                add_ints(a->first, face_a.index));
    corners face = corners_at(a->pool, face_index);
    ints edge_a = opposing_face(of_a, count_a, rotate(b_in_a.rotation, face.normal));
    ints edge_b = opposing_face(of_b, count_b, face.normal);
    ints edge_index =
        pick_ints(patch.flipped, add_ints(a->first, edge_a), add_ints(b->first, edge_b));
    clip_edge(&patch, a->pool, face, face_index, edge_index,
              pick_transforms(patch.flipped, inverse_of(b_in_a), b_in_a));
    return patch;
}

#endif
