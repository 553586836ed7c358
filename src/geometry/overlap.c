#include "geometry/overlap.h"

#include "geometry/separation.h"

bool hz_hulls_overlap(const hz_hull *a, const hz_hull *b, hz_transform b_in_a) {
    hz_dtransform transform = hz_widen_transform(b_in_a);
    if (a->hollow || b->hollow) {
        return (a->hollow && b->hollow) || hz_hulls_separation(a, b, transform).distance < 0;
    }
    return hz_nearest_features(a, b, transform).distance < (double)a->radius + (double)b->radius;
}
