#include "swarm/target.h"

static float distance_to_nearest_corner(const hz_hull *hull, hz_vec2 point) {
    float nearest = HZ_FAR * HZ_FAR;
    for (int i = 0; i < hull->count; i++) {
        hz_vec2 between = hz_vec2_sub(hull->corners[i].point, point);
        nearest = hz_min(nearest, hz_dot(between, between));
    }
    return sqrtf(nearest);
}

// The box around the core that lies along its first edge. No point of it is further from the core
// than one of its corners is, so shrinking it by that much leaves it inside.
static hz_probe fit_box(const hz_hull *hull) {
    hz_vec2 axis = hull->corners[0].normal;
    hz_rect box = HZ_EMPTY_RECT;
    for (int i = 0; i < hull->count; i++) {
        hz_vec2 point = hz_unrotate(axis, hull->corners[i].point);
        box = hz_rect_with(box, point);
    }
    float slack = 0;
    for (int i = 0; i < 4; i++) {
        hz_vec2 corner = {i & 1 ? box.max.x : box.min.x, i & 2 ? box.max.y : box.min.y};
        slack = hz_max(slack, distance_to_nearest_corner(hull, hz_rotate(axis, corner)));
    }
    return (hz_probe){
        .frame = {hz_rotate(axis, hz_vec2_scale(hz_vec2_add(box.min, box.max), 0.5f)), axis},
        .half_size = hz_vec2_scale(hz_vec2_sub(box.max, box.min), 0.5f),
        .outer_radius = hull->radius,
        .inner_radius = hull->radius - slack,
    };
}

// The circles around and within the hull, about the mean of its corners.
static hz_probe fit_circles(const hz_hull *hull) {
    hz_vec2 first = hull->corners[0].point;
    hz_vec2 sum = {0, 0};
    for (int i = 1; i < hull->count; i++) {
        sum = hz_vec2_add(sum, hz_vec2_sub(hull->corners[i].point, first));
    }
    hz_vec2 center = hz_advance(first, sum, 1 / (float)hull->count);
    float outer = 0;
    float inner = HZ_FAR;
    for (int i = 0; i < hull->count; i++) {
        hz_vec2 spoke = hz_vec2_sub(hull->corners[i].point, center);
        outer = hz_max(outer, hz_length(spoke));
        inner = hz_min(inner, hz_dot(spoke, hull->corners[i].normal));
    }
    return (hz_probe){
        .frame = {center, {1, 0}},
        .outer_radius = hull->radius + outer,
        .inner_radius = hull->radius + inner,
    };
}

static float slack_of(hz_probe probe) {
    return probe.outer_radius - probe.inner_radius;
}

hz_probe hz_probe_fit(const hz_hull *hull) {
    hz_probe circles = fit_circles(hull);
    if (hull->count == 1) {
        return circles;
    }
    // A sliver's box is far smaller than its circle, even where its slack is a little larger.
    hz_probe box = fit_box(hull);
    bool plump = 3 * (circles.inner_radius - hull->radius) > circles.outer_radius - hull->radius;
    return plump && slack_of(circles) < slack_of(box) ? circles : box;
}
