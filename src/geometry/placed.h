// What the public hit tests share: shapes that are checked and built.
#ifndef HZ_GEOMETRY_PLACED_H
#define HZ_GEOMETRY_PLACED_H

#include "geometry/hull.h"

// The hull stays in the shape's own frame, so a distant pose does not round its corners.
typedef struct hz_placed {
    hz_hull hull;
    hz_pose pose;
    hz_corner corners[HZ_MAX_CORNERS];
} hz_placed;

bool hz_place(hz_placed *placed, const hz_shape *shape, const char *name, hz_error *error);

// The shapes that are called a and b. They may not both be hollow.
bool hz_place_pair(hz_placed pair[2], const hz_shape *a, const hz_shape *b, hz_error *error);

// b as seen from a. Shapes that are turned alike are not turned at all.
hz_dtransform hz_placed_relative(const hz_placed *a, const hz_placed *b);

// False for NaN.
static inline bool hz_pose_in_range(hz_pose pose) {
    return fabsf(pose.position.x) <= HZ_MAX_MAGNITUDE &&
           fabsf(pose.position.y) <= HZ_MAX_MAGNITUDE && fabsf(pose.angle) <= HZ_MAX_MAGNITUDE;
}

#endif
