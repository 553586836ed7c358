// A hull is the one form that every shape takes inside the library: a convex core of one or more
// corners, grown by a radius. A circle has one corner and a capsule two.
#ifndef HZ_GEOMETRY_HULL_H
#define HZ_GEOMETRY_HULL_H

#include "base/vec2.h"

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

#endif
