// Turns the points that people give into a ring: a simple closed outline that turns from +x towards
// +y, with no repeated or collinear points.
#ifndef HZ_GEOMETRY_RING_H
#define HZ_GEOMETRY_RING_H

#include "geometry/precise.h"

#include <hazumi/error.h>

typedef struct hz_ring_point {
    hz_dvec2 at; // on a grid finer than the noise, on which hz_turn is exact
    int source;  // its index among the points given
} hz_ring_point;

typedef struct hz_ring {
    hz_ring_point *points;
    int count;
    hz_dvec2 noise; // how far rounding may have moved a point, on each axis
} hz_ring;

// ring->points has room for `count`. Messages go on from the name of the shape.
bool hz_ring_read(hz_ring *ring, const hz_vec2 *points, int count, hz_error *error);

// Twice the area of the triangle: positive if it turns from +x towards +y.
static inline double hz_turn(hz_dvec2 a, hz_dvec2 b, hz_dvec2 c) {
    return hz_dcross(hz_dsub(b, a), hz_dsub(c, a));
}

// Whether b is on the line through a and c, as far as floats can tell.
static inline bool hz_ring_in_line(const hz_ring *ring, hz_dvec2 a, hz_dvec2 b, hz_dvec2 c) {
    hz_dvec2 chord = hz_dsub(c, a);
    return fabs(hz_turn(a, b, c)) <= ring->noise.x * fabs(chord.y) + ring->noise.y * fabs(chord.x);
}

#endif
