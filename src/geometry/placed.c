#include "geometry/placed.h"

#include "base/check.h"

bool hz_place(hz_placed *placed, const hz_shape *shape, const char *name, hz_error *error) {
    hz_shape at_origin = *shape;
    if (hz_pose_in_range(shape->pose)) { // a bad pose stays on, to be reported
        at_origin.pose = (hz_pose){{0, 0}, 0};
    }
    placed->pose = shape->pose;
    if (shape->type == HZ_SHAPE_POINT || shape->type == HZ_SHAPE_CIRCLE) {
        placed->pose.angle = 0; // it would only add rounding
    }
    return hz_hull_build(&at_origin, name, placed->corners, &placed->hull, error);
}

bool hz_place_pair(hz_placed pair[2], const hz_shape *a, const hz_shape *b, hz_error *error) {
    return hz_place(&pair[0], a, "a", error) && hz_place(&pair[1], b, "b", error) &&
           (!a->hollow || !b->hollow ||
            hz_fail(error, HZ_BAD_ARGUMENT,
                    "a and b are both hollow, so their outsides always overlap; make one solid"));
}

hz_dtransform hz_placed_relative(const hz_placed *a, const hz_placed *b) {
    return (hz_dtransform){hz_dto_local(hz_dtransform_of(a->pose), hz_widen(b->pose.position)),
                           hz_drotation((double)b->pose.angle - (double)a->pose.angle)};
}
