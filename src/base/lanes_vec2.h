// Eight vectors at once: base/vec2.h for kernels.
#ifndef HZ_BASE_LANES_VEC2_H
#define HZ_BASE_LANES_VEC2_H

#include "base/lanes.h"

typedef struct vec2s {
    floats x, y;
} vec2s;

typedef struct transforms {
    vec2s position;
    vec2s rotation; // (cos, sin)
} transforms;

typedef struct rects {
    vec2s min, max;
} rects;

HZ_INLINE vec2s splat2(hz_vec2 v) {
    return (vec2s){splat(v.x), splat(v.y)};
}

HZ_INLINE vec2s load2(const float *x, const float *y) {
    return (vec2s){load(x), load(y)};
}

HZ_INLINE void store2(float *x, float *y, vec2s v) {
    store(x, v.x);
    store(y, v.y);
}

HZ_INLINE vec2s first_two(fields row) {
    return (vec2s){row.at[0], row.at[1]};
}

HZ_INLINE vec2s last_two(fields row) {
    return (vec2s){row.at[2], row.at[3]};
}

HZ_INLINE fields fields_of(vec2s first, vec2s last) {
    return (fields){{first.x, first.y, last.x, last.y}};
}

HZ_INLINE vec2s add2(vec2s a, vec2s b) {
    return (vec2s){add(a.x, b.x), add(a.y, b.y)};
}

HZ_INLINE vec2s sub2(vec2s a, vec2s b) {
    return (vec2s){sub(a.x, b.x), sub(a.y, b.y)};
}

HZ_INLINE vec2s negate2(vec2s v) {
    return (vec2s){negate(v.x), negate(v.y)};
}

HZ_INLINE vec2s absolute2(vec2s v) {
    return (vec2s){absolute(v.x), absolute(v.y)};
}

HZ_INLINE vec2s scale2(vec2s v, floats factor) {
    return (vec2s){mul(v.x, factor), mul(v.y, factor)};
}

HZ_INLINE vec2s minimum2(vec2s a, vec2s b) {
    return (vec2s){minimum(a.x, b.x), minimum(a.y, b.y)};
}

HZ_INLINE vec2s maximum2(vec2s a, vec2s b) {
    return (vec2s){maximum(a.x, b.x), maximum(a.y, b.y)};
}

HZ_INLINE vec2s pick2(mask where, vec2s a, vec2s b) {
    return (vec2s){pick(where, a.x, b.x), pick(where, a.y, b.y)};
}

// from + direction * distance
HZ_INLINE vec2s advance(vec2s from, vec2s direction, floats distance) {
    return add2(from, scale2(direction, distance));
}

// Turned by +90 degrees.
HZ_INLINE vec2s perp(vec2s v) {
    return (vec2s){negate(v.y), v.x};
}

HZ_INLINE floats dot(vec2s a, vec2s b) {
    return add(mul(a.x, b.x), mul(a.y, b.y));
}

HZ_INLINE floats cross(vec2s a, vec2s b) {
    return sub(mul(a.x, b.y), mul(a.y, b.x));
}

HZ_INLINE floats length(vec2s v) {
    return square_root(dot(v, v));
}

HZ_INLINE vec2s rotate(vec2s rotation, vec2s v) {
    return (vec2s){sub(mul(rotation.x, v.x), mul(rotation.y, v.y)),
                   add(mul(rotation.y, v.x), mul(rotation.x, v.y))};
}

HZ_INLINE vec2s unrotate(vec2s rotation, vec2s v) {
    return (vec2s){dot(rotation, v), cross(rotation, v)};
}

// (cos, sin) of some whole quarter turns plus x radians, by Taylor's series over one quarter turn.
HZ_INLINE vec2s rotation_by(floats quarters, floats x) {
    floats xx = mul(x, x);
    floats sine = add_product(splat(-1.0f / 5040), xx, splat(1.0f / 362880));
    sine = add_product(splat(-1.0f / 6), xx, add_product(splat(1.0f / 120), xx, sine));
    sine = add_product(x, mul(x, xx), sine);
    floats cosine = add_product(splat(-1.0f / 720), xx, splat(1.0f / 40320));
    cosine = add_product(splat(-0.5f), xx, add_product(splat(1.0f / 24), xx, cosine));
    cosine = add_product(splat(1), xx, cosine);

    ints quadrant = to_ints(quarters);
    vec2s rotation = {cosine, sine};
    rotation = pick2(has_bits(quadrant, 1), perp(rotation), rotation);
    return pick2(has_bits(quadrant, 2), negate2(rotation), rotation);
}

HZ_INLINE transforms transforms_of(fields row) {
    return (transforms){first_two(row), last_two(row)};
}

HZ_INLINE vec2s to_world(transforms transform, vec2s point) {
    return add2(transform.position, rotate(transform.rotation, point));
}

HZ_INLINE vec2s to_local(transforms transform, vec2s point) {
    return unrotate(transform.rotation, sub2(point, transform.position));
}

// b as seen from a.
HZ_INLINE transforms relative(transforms a, transforms b) {
    return (transforms){to_local(a, b.position), unrotate(a.rotation, b.rotation)};
}

HZ_INLINE rects rects_of(fields row) {
    return (rects){first_two(row), last_two(row)};
}

HZ_INLINE rects splat_rect(hz_rect rect) {
    return (rects){splat2(rect.min), splat2(rect.max)};
}

// Touching counts.
HZ_INLINE mask rects_meet(rects a, rects b) {
    return both(both(at_most(a.min.x, b.max.x), at_most(b.min.x, a.max.x)),
                both(at_most(a.min.y, b.max.y), at_most(b.min.y, a.max.y)));
}

#endif
