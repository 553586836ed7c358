// The library's own inline vector arithmetic, which is compiled with fusing turned off.
#ifndef HZ_BASE_VEC2_H
#define HZ_BASE_VEC2_H

#include <hazumi/math.h>

#include <math.h>
#include <stdint.h>
#include <string.h>

#define HZ_TURN 6.283185307179586 // radians

// A pose with its angle as (cos, sin).
typedef struct hz_transform {
    hz_vec2 position;
    hz_vec2 rotation;
} hz_transform;

#define HZ_IDENTITY ((hz_transform){.rotation = {1, 0}})

// Compare and select, as the lanes do: fminf and fmaxf treat zeros differently on each platform.
static inline float hz_min(float a, float b) {
    return a < b ? a : b;
}

static inline float hz_max(float a, float b) {
    return a > b ? a : b;
}

static inline float hz_clamp(float value, float low, float high) {
    return hz_min(hz_max(value, low), high);
}

// What flies for ever stops at the edge of the range that arguments may have.
static inline float hz_bounded(float value) {
    return hz_clamp(value, -HZ_MAX_MAGNITUDE, HZ_MAX_MAGNITUDE);
}

static inline hz_vec2 hz_bounded_vec2(hz_vec2 v) {
    return (hz_vec2){hz_bounded(v.x), hz_bounded(v.y)};
}

// Those of a float that is not negative rise with it, so they can be its key in a sort.
static inline uint32_t hz_float_bits(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline int hz_min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int hz_max_int(int a, int b) {
    return a > b ? a : b;
}

static inline bool hz_is_zero(hz_vec2 v) {
    return v.x == 0 && v.y == 0;
}

static inline bool hz_are_equal(hz_vec2 a, hz_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static inline float hz_dot(hz_vec2 a, hz_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline float hz_cross(hz_vec2 a, hz_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline float hz_length(hz_vec2 v) {
    return sqrtf(hz_dot(v, v));
}

static inline hz_vec2 hz_negate(hz_vec2 v) {
    return (hz_vec2){-v.x, -v.y};
}

// Turned by +90 degrees.
static inline hz_vec2 hz_perp(hz_vec2 v) {
    return (hz_vec2){-v.y, v.x};
}

// from + direction * distance
static inline hz_vec2 hz_advance(hz_vec2 from, hz_vec2 direction, float distance) {
    return (hz_vec2){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline hz_vec2 hz_rotate(hz_vec2 rotation, hz_vec2 v) {
    return (hz_vec2){rotation.x * v.x - rotation.y * v.y, rotation.y * v.x + rotation.x * v.y};
}

static inline hz_vec2 hz_unrotate(hz_vec2 rotation, hz_vec2 v) {
    return (hz_vec2){rotation.x * v.x + rotation.y * v.y, rotation.x * v.y - rotation.y * v.x};
}

static inline hz_vec2 hz_to_world(hz_transform transform, hz_vec2 point) {
    return hz_vec2_add(transform.position, hz_rotate(transform.rotation, point));
}

static inline hz_vec2 hz_to_local(hz_transform transform, hz_vec2 point) {
    return hz_unrotate(transform.rotation, hz_vec2_sub(point, transform.position));
}

// b as seen from a.
static inline hz_transform hz_relative(hz_transform a, hz_transform b) {
    return (hz_transform){hz_to_local(a, b.position), hz_unrotate(a.rotation, b.rotation)};
}

static inline hz_transform hz_transform_of(hz_pose pose) {
    return (hz_transform){pose.position, hz_vec2_from_angle(pose.angle)};
}

static inline hz_rect hz_rect_union(hz_rect a, hz_rect b) {
    return (hz_rect){{hz_min(a.min.x, b.min.x), hz_min(a.min.y, b.min.y)},
                     {hz_max(a.max.x, b.max.x), hz_max(a.max.y, b.max.y)}};
}

static inline hz_rect hz_rect_with(hz_rect rect, hz_vec2 point) {
    return hz_rect_union(rect, (hz_rect){point, point});
}

// With these two as opposite corners.
static inline hz_rect hz_rect_between(hz_vec2 a, hz_vec2 b) {
    return hz_rect_with((hz_rect){a, a}, b);
}

static inline hz_rect hz_rect_grow(hz_rect rect, float margin) {
    return (hz_rect){{rect.min.x - margin, rect.min.y - margin},
                     {rect.max.x + margin, rect.max.y + margin}};
}

// Touching counts.
static inline bool hz_rects_meet(hz_rect a, hz_rect b) {
    return (a.min.x <= b.max.x) & (b.min.x <= a.max.x) & (a.min.y <= b.max.y) &
           (b.min.y <= a.max.y);
}

static inline bool hz_rect_holds(hz_rect rect, hz_vec2 point) {
    return hz_rects_meet(rect, (hz_rect){point, point});
}

// How a def says "no rectangle".
static inline bool hz_rect_is_zero(hz_rect rect) {
    return hz_is_zero(rect.min) && hz_is_zero(rect.max);
}

// Far beyond any coordinate, yet safe to square.
#define HZ_FAR 1.0e18f
#define HZ_EMPTY_RECT ((hz_rect){{2 * HZ_FAR, 2 * HZ_FAR}, {-2 * HZ_FAR, -2 * HZ_FAR}})
#define HZ_WHOLE_PLANE ((hz_rect){{-HZ_FAR, -HZ_FAR}, {HZ_FAR, HZ_FAR}})

#endif
