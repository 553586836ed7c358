// Hit tests between shapes. They need no world and allocate nothing. Place shapes with
// hz_shape_at; one of a pair may be hollow. On bad input they return false or zeros, and fill
// `error` if it is not NULL. A manifold or an impact is zeroed when the answer is false.
#ifndef HAZUMI_GEOMETRY_H
#define HAZUMI_GEOMETRY_H

#include "error.h"
#include "shape.h"

#define HZ_MAX_SWEEP_ROTATION 100.0f // radians, either way

// How two shapes overlap. Moving b by normal * depth parts them, and no shorter move does. With a
// hollow shape, that move clears the deepest place only.
typedef struct hz_manifold {
    hz_vec2 normal; // unit, from a towards b
    float depth;
    int point_count;   // 1 or 2
    hz_vec2 points[2]; // midway between the surfaces
} hz_manifold;

// The infinite line a x + b y + c = 0.
typedef struct hz_line {
    float a, b, c;
} hz_line;

typedef struct hz_closest {
    float distance;           // 0 when the shapes touch or overlap
    hz_vec2 point_a, point_b; // when they overlap, both are the middle of the deepest place
} hz_closest;

// A straight move at a steady speed, and a steady turn about the shape's pose.position.
typedef struct hz_sweep {
    hz_vec2 translation;
    float rotation;
} hz_sweep;

// Where something that moves first meets a shape.
typedef struct hz_impact {
    float fraction; // of the way, from 0 to 1; 0 if it starts inside
    hz_vec2 point;
    hz_vec2 normal; // unit, out of the shape that is met
} hz_impact;

// Do the shapes overlap? Shapes that only touch do not. `manifold` may be NULL, which is faster.
HZ_API bool hz_overlap(hz_shape a, hz_shape b, hz_manifold *manifold, hz_error *error);

// Does a solid shape reach the line? Here touching counts. The normal points from the line to the
// shape.
HZ_API bool hz_overlap_line(hz_line line, hz_shape shape, hz_manifold *manifold, hz_error *error);

HZ_API hz_closest hz_distance(hz_shape a, hz_shape b, hz_error *error);

// Does the ray from `origin` to origin + translation meet the shape? Grazing counts, but starting
// on the surface and leaving it does not. `impact` may be NULL.
HZ_API bool hz_ray_cast(hz_vec2 origin, hz_vec2 translation, hz_shape shape, hz_impact *impact,
                        hz_error *error);

// Does a run into b while both make their sweeps? Sliding along it does not count, but points and
// segments, having no inside, meet each other when they touch. `impact` may be NULL.
HZ_API bool hz_time_of_impact(hz_shape a, hz_sweep sweep_a, hz_shape b, hz_sweep sweep_b,
                              hz_impact *impact, hz_error *error);

#endif
