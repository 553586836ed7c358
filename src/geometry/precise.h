// Vectors and transforms in doubles. Differences and products of nearby floats are exact in them,
// which is what lets the hit tests tell touching from overlapping.
#ifndef HZ_GEOMETRY_PRECISE_H
#define HZ_GEOMETRY_PRECISE_H

#include "base/vec2.h"

typedef struct hz_dvec2 {
    double x, y;
} hz_dvec2;

typedef struct hz_dtransform {
    hz_dvec2 position;
    hz_dvec2 rotation; // (cos, sin)
} hz_dtransform;

static inline double hz_dmin(double a, double b) {
    return a < b ? a : b;
}

static inline double hz_dmax(double a, double b) {
    return a > b ? a : b;
}

static inline double hz_dclamp(double value, double low, double high) {
    return hz_dmin(hz_dmax(value, low), high);
}

static inline hz_dvec2 hz_widen(hz_vec2 v) {
    return (hz_dvec2){(double)v.x, (double)v.y};
}

static inline hz_vec2 hz_narrow(hz_dvec2 v) {
    return (hz_vec2){(float)v.x, (float)v.y};
}

static inline hz_dvec2 hz_dbounded(hz_dvec2 v) {
    const double most = (double)HZ_MAX_MAGNITUDE;
    return (hz_dvec2){hz_dclamp(v.x, -most, most), hz_dclamp(v.y, -most, most)};
}

static inline hz_dvec2 hz_dadd(hz_dvec2 a, hz_dvec2 b) {
    return (hz_dvec2){a.x + b.x, a.y + b.y};
}

static inline hz_dvec2 hz_dsub(hz_dvec2 a, hz_dvec2 b) {
    return (hz_dvec2){a.x - b.x, a.y - b.y};
}

static inline hz_dvec2 hz_dscale(hz_dvec2 v, double factor) {
    return (hz_dvec2){v.x * factor, v.y * factor};
}

static inline hz_dvec2 hz_dnegate(hz_dvec2 v) {
    return (hz_dvec2){-v.x, -v.y};
}

// Turned by +90 degrees.
static inline hz_dvec2 hz_dperp(hz_dvec2 v) {
    return (hz_dvec2){-v.y, v.x};
}

// from + direction * distance
static inline hz_dvec2 hz_dadvance(hz_dvec2 from, hz_dvec2 direction, double distance) {
    return hz_dadd(from, hz_dscale(direction, distance));
}

static inline double hz_ddot(hz_dvec2 a, hz_dvec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double hz_dcross(hz_dvec2 a, hz_dvec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline double hz_dlength(hz_dvec2 v) {
    return sqrt(hz_ddot(v, v));
}

// `v` must not be zero.
static inline hz_dvec2 hz_dnormalize(hz_dvec2 v) {
    double length = hz_dlength(v);
    return (hz_dvec2){v.x / length, v.y / length};
}

static inline hz_dvec2 hz_drotation(double angle) {
    return angle == 0 ? (hz_dvec2){1, 0} : (hz_dvec2){hz_cos(angle), hz_sin(angle)};
}

static inline hz_dvec2 hz_drotate(hz_dvec2 rotation, hz_dvec2 v) {
    return hz_dadvance(hz_dscale(rotation, v.x), hz_dperp(rotation), v.y);
}

static inline hz_dvec2 hz_dunrotate(hz_dvec2 rotation, hz_dvec2 v) {
    return (hz_dvec2){hz_ddot(rotation, v), hz_dcross(rotation, v)};
}

static inline hz_dvec2 hz_dto_world(hz_dtransform transform, hz_dvec2 point) {
    return hz_dadd(transform.position, hz_drotate(transform.rotation, point));
}

static inline hz_dvec2 hz_dto_local(hz_dtransform transform, hz_dvec2 point) {
    return hz_dunrotate(transform.rotation, hz_dsub(point, transform.position));
}

// b as seen from a.
static inline hz_dtransform hz_drelative(hz_dtransform a, hz_dtransform b) {
    return (hz_dtransform){hz_dto_local(a, b.position), hz_dunrotate(a.rotation, b.rotation)};
}

static inline hz_dtransform hz_dinvert(hz_dtransform transform) {
    return (hz_dtransform){hz_dto_local(transform, (hz_dvec2){0, 0}),
                           {transform.rotation.x, -transform.rotation.y}};
}

static inline hz_dtransform hz_dtransform_of(hz_pose pose) {
    return (hz_dtransform){hz_widen(pose.position), hz_drotation((double)pose.angle)};
}

static inline hz_transform hz_narrow_transform(hz_dtransform transform) {
    return (hz_transform){hz_narrow(transform.position), hz_narrow(transform.rotation)};
}

// One step of Newton's method brings the rotation's length to 1 in doubles too.
static inline hz_dtransform hz_widen_transform(hz_transform transform) {
    hz_dvec2 rotation = hz_widen(transform.rotation);
    return (hz_dtransform){hz_widen(transform.position),
                           hz_dscale(rotation, (3 - hz_ddot(rotation, rotation)) / 2)};
}

#endif
