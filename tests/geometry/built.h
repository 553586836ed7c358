// A hull together with its storage.
#ifndef HZ_TESTS_GEOMETRY_BUILT_H
#define HZ_TESTS_GEOMETRY_BUILT_H

#include "twin.h"

#include "geometry/hull.h"

typedef struct built {
    hz_hull hull;
    hz_corner corners[HZ_MAX_CORNERS];
} built;

static inline const hz_hull *build(built *into, hz_shape shape) {
    hz_error error = {0};
    if (!hz_hull_build(&shape, "shape", into->corners, &into->hull, &error)) {
        fail_msg("%s", error.message);
    }
    return &into->hull;
}

// Leaves the pose out.
static inline const hz_hull *build_local(built *into, hz_shape shape) {
    shape.pose = (hz_pose){0};
    return build(into, shape);
}

#endif
