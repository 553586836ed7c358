// The area and the bounds of a hull.
#include "geometry/hull.h"

// The integrals of 1, x and |x|^2 over a region.
typedef struct integrals {
    double area;
    hz_dvec2 first;
    double second;
} integrals;

// Adds a piece whose own integrals are taken about the point `at`.
static void add_piece(integrals *sum, hz_dvec2 at, integrals piece) {
    sum->area += piece.area;
    sum->first = hz_dadd(sum->first, hz_dadvance(piece.first, at, piece.area));
    sum->second += piece.second + 2 * hz_ddot(at, piece.first) + piece.area * hz_ddot(at, at);
}

// With corners at the origin, p and q.
static integrals triangle(hz_dvec2 p, hz_dvec2 q) {
    double area = hz_dcross(p, q) / 2;
    return (integrals){area, hz_dscale(hz_dadd(p, q), area / 3),
                       area * (hz_ddot(p, p) + hz_ddot(p, q) + hz_ddot(q, q)) / 6};
}

// With sides p and q from the origin.
static integrals rectangle(hz_dvec2 p, hz_dvec2 q) {
    double area = hz_dcross(p, q);
    return (integrals){area, hz_dscale(hz_dadd(p, q), area / 2),
                       area * (hz_ddot(p, p) + hz_ddot(q, q)) / 3};
}

// Of a disc about the origin, between two unit vectors that are `angle` apart.
static integrals sector(hz_dvec2 from, hz_dvec2 to, double angle, double radius) {
    double area = angle * radius * radius / 2;
    return (integrals){area, hz_dscale(hz_dperp(hz_dsub(from, to)), radius * radius * radius / 3),
                       area * radius * radius / 2};
}

// The part of the rounded skin that lies on a corner and on the edge after it.
static void add_skin(integrals *sum, const hz_hull *hull, int index, hz_dvec2 at) {
    double radius = (double)hull->radius;
    hz_dvec2 from = hz_widen(hull->corners[hz_hull_before(hull, index)].normal);
    hz_dvec2 to = hz_widen(hull->corners[index].normal);
    double angle =
        hull->count == 1 ? HZ_TURN : hz_atan2(fabs(hz_dcross(from, to)), hz_ddot(from, to));
    add_piece(sum, at, sector(from, to, angle, radius));
    add_piece(sum, at, rectangle(hz_dscale(to, radius), hz_hull_edge(hull, index)));
}

hz_area hz_hull_area(const hz_hull *hull) {
    hz_dvec2 origin = hz_hull_point(hull, 0); // near the hull, however far off its own origin is
    integrals sum = {0};
    for (int i = 0; i < hull->count; i++) {
        hz_dvec2 at = hz_dsub(hz_hull_point(hull, i), origin);
        add_piece(&sum, (hz_dvec2){0, 0},
                  triangle(at, hz_dsub(hz_hull_point(hull, i + 1), origin)));
        if (hull->radius > 0) {
            add_skin(&sum, hull, i, at);
        }
    }
    if (sum.area <= 0) {
        return (hz_area){.center = hz_narrow(hz_dadvance(origin, hz_hull_edge(hull, 0), 0.5))};
    }
    hz_dvec2 center = {sum.first.x / sum.area, sum.first.y / sum.area};
    return (hz_area){(float)sum.area, hz_narrow(hz_dadd(origin, center)),
                     (float)(sum.second - hz_ddot(center, sum.first))};
}

hz_rect hz_hull_bounds(const hz_hull *hull, hz_transform transform) {
    hz_rect bounds = HZ_EMPTY_RECT;
    for (int i = 0; i < hull->count; i++) {
        hz_vec2 point = hz_to_world(transform, hull->corners[i].point);
        bounds = hz_rect_with(bounds, point);
    }
    return hz_rect_grow(bounds, hull->radius);
}
