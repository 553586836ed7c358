// Angles in lanes.
#ifndef HZ_PHYSICS_KERNELS_ANGLES_H
#define HZ_PHYSICS_KERNELS_ANGLES_H

#include "base/lanes_vec2.h"

// a - quarters * pi / 2, with pi / 2 in two pieces so that the first product is exact.
HZ_INLINE floats less_quarter_turns(floats a, floats quarters) {
    return sub_product(sub_product(a, quarters, splat(1.5703125f)), quarters, splat(4.8382679e-4f));
}

// (cos, sin) of an angle near -pi to pi.
HZ_INLINE vec2s rotation_of(floats angle) {
    floats quarters = nearest_whole(mul(angle, splat(2 / HZ_PI)));
    return rotation_by(quarters, less_quarter_turns(angle, quarters));
}

#endif
