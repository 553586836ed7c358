// Angles in lanes.
#ifndef HZ_PHYSICS_KERNELS_ANGLES_H
#define HZ_PHYSICS_KERNELS_ANGLES_H

#include "base/lanes_vec2.h"

// To the nearest whole number: adding 1.5 * 2^23 leaves no room for a fraction.
HZ_INLINE floats nearest_whole(floats a) {
    return sub(add(a, splat(12582912.0f)), splat(12582912.0f));
}

// a - quarters * pi / 2, with pi / 2 in two pieces so that the first product is exact.
HZ_INLINE floats less_quarter_turns(floats a, floats quarters) {
    return sub_product(sub_product(a, quarters, splat(1.5703125f)), quarters, splat(4.8382679e-4f));
}

// (cos, sin) of an angle near -pi to pi, from Taylor series over one quarter turn.
HZ_INLINE vec2s rotation_of(floats angle) {
    floats quarters = nearest_whole(mul(angle, splat(2 / HZ_PI)));
    floats x = less_quarter_turns(angle, quarters), xx = mul(x, x);
    floats sine = add_product(splat(-1.0f / 5040), xx, splat(1.0f / 362880));
    sine = add_product(splat(-1.0f / 6), xx, add_product(splat(1.0f / 120), xx, sine));
    sine = add_product(x, mul(x, xx), sine);
    floats cosine = add_product(splat(-1.0f / 720), xx, splat(1.0f / 40320));
    cosine = add_product(splat(-0.5f), xx, add_product(splat(1.0f / 24), xx, cosine));
    cosine = add_product(splat(1), xx, cosine);

    ints quadrant = to_ints(quarters);
    vec2s rotation = {cosine, sine};
    rotation = pick2(has_bits(quadrant, 1), perp(rotation), rotation);
    return pick2(has_bits(quadrant, 2), perp(perp(rotation)), rotation);
}

#endif
