// Turns the outlines that people give into strictly convex ones.
#ifndef HZ_GEOMETRY_CONVEX_H
#define HZ_GEOMETRY_CONVEX_H

#include "geometry/hull.h"

// Checks that each is a number in range. The message names it, as in ".points[2].x is NaN".
bool hz_check_points(const hz_vec2 *points, int count, hz_error *error);

// How far rounding may have moved one of the points, on each axis.
hz_dvec2 hz_points_noise(const hz_vec2 *points, int count);

// Checks that 3 to HZ_MAX_VERTICES points outline a convex area, as far as floats can tell, and
// copies them into `corners`, turning from +x towards +y. Returns how many are left once repeats
// are gone, or 0. Messages go on from the name of the shape, as in ".points[2] is ...".
int hz_convex_read(const hz_vec2 *points, int count, hz_corner *corners, hz_error *error);

// Drops each corner where the outline does not turn outwards, and returns how many are left.
int hz_convex_prune(hz_corner *corners, int count);

#endif
