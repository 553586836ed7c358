// The exact yes or no of hz_overlap, on hulls.
#ifndef HZ_GEOMETRY_OVERLAP_H
#define HZ_GEOMETRY_OVERLAP_H

#include "geometry/hull.h"

// Hulls that only touch do not overlap. Either may be hollow.
bool hz_hulls_overlap(const hz_hull *a, const hz_hull *b, hz_transform b_in_a);
bool hz_hulls_overlap_precisely(const hz_hull *a, const hz_hull *b, hz_dtransform b_in_a);

#endif
