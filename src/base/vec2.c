#include "base/vec2.h"

float hz_vec2_dot(hz_vec2 a, hz_vec2 b) {
    return hz_dot(a, b);
}

float hz_vec2_cross(hz_vec2 a, hz_vec2 b) {
    return hz_cross(a, b);
}

// In doubles, where no float's square overflows or vanishes.
static double precise_length(hz_vec2 v) {
    return sqrt((double)v.x * (double)v.x + (double)v.y * (double)v.y);
}

float hz_vec2_length(hz_vec2 v) {
    return (float)precise_length(v);
}

hz_vec2 hz_vec2_normalize(hz_vec2 v) {
    double length = precise_length(v);
    if (length == 0) {
        return (hz_vec2){0, 0};
    }
    return (hz_vec2){(float)((double)v.x / length), (float)((double)v.y / length)};
}

hz_vec2 hz_vec2_rotate(hz_vec2 v, float angle) {
    return hz_rotate(hz_vec2_from_angle(angle), v);
}

hz_vec2 hz_vec2_from_angle(float angle) {
    if (angle == 0) {
        return (hz_vec2){1, 0};
    }
    return (hz_vec2){(float)hz_cos((double)angle), (float)hz_sin((double)angle)};
}

float hz_vec2_angle(hz_vec2 v) {
    return hz_is_zero(v) ? 0 : (float)hz_atan2((double)v.y, (double)v.x);
}

hz_vec2 hz_pose_to_world(hz_pose pose, hz_vec2 local_point) {
    return hz_to_world(hz_transform_of(pose), local_point);
}

hz_vec2 hz_pose_to_local(hz_pose pose, hz_vec2 world_point) {
    return hz_to_local(hz_transform_of(pose), world_point);
}
