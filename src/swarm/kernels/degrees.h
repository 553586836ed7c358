// Directions in lanes, in degrees as in motion/course.h. Quarter turns come out exactly.
#ifndef HZ_SWARM_KERNELS_DEGREES_H
#define HZ_SWARM_KERNELS_DEGREES_H

#include "base/lanes_vec2.h"
#include "motion/course.h"

// The same direction, from -180 to 180; or not far outside, for millions of degrees.
HZ_INLINE floats wrapped(floats degrees) {
    return sub_product(degrees, nearest_whole(mul(degrees, splat(1.0f / 360))), splat(360));
}

// Returns the nearest whole quarter turns, and leaves the rest in radians: for rotation_by.
HZ_INLINE floats take_quarter_turns(floats *degrees) {
    floats held = clamp(*degrees, splat(-3.0e8f), splat(3.0e8f)); // where nearest_whole works
    floats quarters = nearest_whole(mul(held, splat(1.0f / 90)));
    *degrees = mul(sub_product(held, quarters, splat(90)), splat((float)(1 / HZ_DEGREES_A_RADIAN)));
    return quarters;
}

// The direction of a vector, from -180 to 180. The slope within an eighth of a turn is brought
// within a sixteenth, where Gregory's series is quick.
HZ_INLINE floats direction_of(vec2s v) {
    floats run = absolute(v.x), rise = absolute(v.y);
    floats small = minimum(run, rise), large = maximum(maximum(run, rise), splat(1.0e-30f));
    mask is_far = less(mul(large, splat(0.41421356f)), small);
    floats x = divide(sub(small, keep(is_far, large)), add(large, keep(is_far, small)));
    floats xx = mul(x, x), series = splat(1.0f / 17);
    HZ_UNROLL for (int power = 15; power > 0; power -= 2) {
        series = sub_product(splat(1.0f / (float)power), xx, series);
    }
    floats angle =
        add_product(keep(is_far, splat(45)), mul(x, series), splat((float)HZ_DEGREES_A_RADIAN));
    angle = pick(less(run, rise), sub(splat(90), angle), angle);
    angle = pick(less(v.x, zeros()), sub(splat(180), angle), angle);
    return pick(less(v.y, zeros()), negate(angle), angle);
}

#endif
