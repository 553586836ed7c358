// A hull is the one form that every shape takes inside the library: a convex core of one or more
// corners, grown by a radius. A circle has one corner and a capsule two.
#ifndef HZ_GEOMETRY_HULL_H
#define HZ_GEOMETRY_HULL_H

#include "geometry/precise.h"

#include <hazumi/error.h>
#include <hazumi/shape.h>

// Four floats, so that kernels can gather it as one row.
typedef struct hz_corner {
    hz_vec2 point;
    hz_vec2 normal; // unit and outward, of the edge to the next corner; zero if there is no edge
} hz_corner;

#define HZ_MAX_CORNERS (HZ_MAX_VERTICES + 1)

// The corners turn from +x towards +y. corners[count] repeats the first, so no index needs
// wrapping.
typedef struct hz_hull {
    const hz_corner *corners;
    int count;
    float radius;
    bool hollow;
} hz_hull;

// For a density of 1.
typedef struct hz_area {
    float area;
    hz_vec2 center;
    float moment; // about the centre
} hz_area;

// Checks a shape and builds its hull in `corners`, with shape->pose applied. Messages call the
// shape `name`.
bool hz_hull_build(const hz_shape *shape, const char *name, hz_corner corners[HZ_MAX_CORNERS],
                   hz_hull *hull, hz_error *error);

// These take a hollow hull as if it were solid.
hz_area hz_hull_area(const hz_hull *hull);
hz_rect hz_hull_bounds(const hz_hull *hull, hz_transform transform);

// About the origin. With no radius it is a point.
static inline hz_hull hz_circle_hull(float radius) {
    static const hz_corner origin[2] = {0};
    return (hz_hull){origin, 1, radius, false};
}

// `index` may be the count.
static inline hz_dvec2 hz_hull_point(const hz_hull *hull, int index) {
    return hz_widen(hull->corners[index].point);
}

// The mean of the corners.
static inline hz_vec2 hz_hull_middle(const hz_hull *hull) {
    hz_vec2 middle = {0, 0};
    for (int i = 0; i < hull->count; i++) {
        middle = hz_advance(middle, hull->corners[i].point, 1 / (float)hull->count);
    }
    return middle;
}

// From a corner to the next.
static inline hz_dvec2 hz_hull_edge(const hz_hull *hull, int index) {
    return hz_dsub(hz_hull_point(hull, index + 1), hz_hull_point(hull, index));
}

static inline int hz_hull_before(const hz_hull *hull, int index) {
    return (index == 0 ? hull->count : index) - 1;
}

static inline int hz_hull_after(const hz_hull *hull, int index) {
    return index + 1 == hull->count ? 0 : index + 1;
}

// The corner that lies farthest along `direction`. In a large hull the search climbs from the
// corner `start`, so directions that go once round cost one lap in all.
static inline int hz_hull_support(const hz_hull *hull, hz_dvec2 direction, int start) {
    enum { SMALL = 8 };
    int best = hull->count <= SMALL ? 0 : start;
    double reach = hz_ddot(direction, hz_hull_point(hull, best));
    if (hull->count <= SMALL) {
        for (int i = 1; i < hull->count; i++) {
            double next_reach = hz_ddot(direction, hz_hull_point(hull, i));
            best = next_reach > reach ? i : best;
            reach = hz_dmax(next_reach, reach);
        }
        return best;
    }
    bool forwards = hz_ddot(direction, hz_hull_point(hull, best + 1)) > reach;
    for (;;) {
        int next = forwards ? hz_hull_after(hull, best) : hz_hull_before(hull, best);
        double next_reach = hz_ddot(direction, hz_hull_point(hull, next));
        if (!(next_reach > reach)) {
            return best;
        }
        best = next;
        reach = next_reach;
    }
}

#endif
