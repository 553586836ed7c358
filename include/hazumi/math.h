// Vectors, poses, and elementary functions that give the same bits on every machine.
// Angles are radians, and a positive one turns +x towards +y.
#ifndef HAZUMI_MATH_H
#define HAZUMI_MATH_H

#include "api.h"

#define HZ_PI 3.14159265358979323846f

// The largest magnitude that a coordinate, length or speed may be given.
#define HZ_MAX_MAGNITUDE 1.0e9f

typedef struct hz_vec2 {
    float x, y;
} hz_vec2;

// Where something is and how it is turned.
typedef struct hz_pose {
    hz_vec2 position;
    float angle;
} hz_pose;

// An axis-aligned rectangle.
typedef struct hz_rect {
    hz_vec2 min, max;
} hz_rect;

static inline hz_vec2 hz_vec2_add(hz_vec2 a, hz_vec2 b) {
    hz_vec2 sum = {a.x + b.x, a.y + b.y};
    return sum;
}

static inline hz_vec2 hz_vec2_sub(hz_vec2 a, hz_vec2 b) {
    hz_vec2 difference = {a.x - b.x, a.y - b.y};
    return difference;
}

static inline hz_vec2 hz_vec2_scale(hz_vec2 v, float factor) {
    hz_vec2 scaled = {v.x * factor, v.y * factor};
    return scaled;
}

// These multiply and add, so they are not inline: the caller's compiler might fuse the two.
HZ_API float hz_vec2_dot(hz_vec2 a, hz_vec2 b);
HZ_API float hz_vec2_cross(hz_vec2 a, hz_vec2 b); // a.x * b.y - a.y * b.x
HZ_API float hz_vec2_length(hz_vec2 v);
HZ_API hz_vec2 hz_vec2_normalize(hz_vec2 v); // zero stays zero
HZ_API hz_vec2 hz_vec2_rotate(hz_vec2 v, float angle);
HZ_API hz_vec2 hz_vec2_from_angle(float angle); // (cos, sin)
HZ_API float hz_vec2_angle(hz_vec2 v);          // -pi to pi; 0 for the zero vector

HZ_API hz_vec2 hz_pose_to_world(hz_pose pose, hz_vec2 local_point);
HZ_API hz_vec2 hz_pose_to_local(hz_pose pose, hz_vec2 world_point);

// Like their namesakes in <math.h>, whose last bits differ from one platform to the next.
HZ_API double hz_sin(double angle);
HZ_API double hz_cos(double angle);
HZ_API double hz_atan2(double y, double x);
HZ_API double hz_pow(double base, double exponent);

#endif
