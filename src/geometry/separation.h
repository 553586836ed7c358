// The signed distance between two hulls, on which overlaps, patches and sweeps are all built.
#ifndef HZ_GEOMETRY_SEPARATION_H
#define HZ_GEOMETRY_SEPARATION_H

#include "geometry/hull.h"

// The face of one core that has the other core farthest in front of it.
typedef struct hz_face_gap {
    double distance; // -HZ_FAR if the hull has no face
    int face;
    int corner; // the other's hindmost
} hz_face_gap;

typedef enum hz_feature { HZ_FACE_OF_A, HZ_FACE_OF_B, HZ_TWO_CORNERS } hz_feature;

// What parts two cores best. Radii and hollowness play no part.
typedef struct hz_features {
    double distance; // minus the depth when the cores overlap
    hz_feature nearest;
    hz_face_gap faces[2]; // of a and of b
    int corners[2];       // of a and of b, for HZ_TWO_CORNERS
} hz_features;

// In a's frame.
typedef struct hz_separation {
    double distance;    // between the surfaces; minus the depth when the hulls overlap
    hz_dvec2 normal;    // unit, from a towards b
    hz_dvec2 point;     // on a's surface; b's is at point + normal * distance
    hz_feature nearest; // of two solid hulls
} hz_separation;

// Takes time in proportion to the sum of the numbers of corners.
hz_features hz_nearest_features(const hz_hull *a, const hz_hull *b, hz_dtransform b_in_a);

// One of the hulls may be hollow. The place is then where the other comes nearest to its wall, or
// pokes farthest through.
hz_separation hz_hulls_separation(const hz_hull *a, const hz_hull *b, hz_dtransform b_in_a);

// From a hull, solid or hollow, to a point in its frame.
hz_separation hz_point_separation(const hz_hull *hull, hz_dvec2 point);

// The unit vector along `apart`, or +x if that is zero.
static inline hz_dvec2 hz_direction_of(hz_dvec2 apart) {
    return hz_ddot(apart, apart) > 0 ? hz_dnormalize(apart) : (hz_dvec2){1, 0};
}

#endif
