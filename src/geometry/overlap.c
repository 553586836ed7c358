#include "geometry/overlap.h"

#include "geometry/separation.h"

bool hz_hulls_overlap_precisely(const hz_hull *a, const hz_hull *b, hz_dtransform b_in_a) {
    if (a->hollow || b->hollow) {
        return (a->hollow && b->hollow) || hz_hulls_separation(a, b, b_in_a).distance < 0;
    }
    return hz_nearest_features(a, b, b_in_a).distance < (double)a->radius + (double)b->radius;
}

bool hz_hulls_overlap(const hz_hull *a, const hz_hull *b, hz_transform b_in_a) {
    return hz_hulls_overlap_precisely(a, b, hz_widen_transform(b_in_a));
}
