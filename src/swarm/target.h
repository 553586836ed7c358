// What bullets are tested against. The world makes the targets; a swarm only reads them.
#ifndef HZ_SWARM_TARGET_H
#define HZ_SWARM_TARGET_H

#include "geometry/hull.h"
#include "geometry/precise.h"

#include <hazumi/handles.h>

// Two rounded boxes on one core, the outer around a hull and the inner within it. They are one
// shape for a circle, a capsule or a box, so that lanes settle nearly every test without the hull.
// Two rows of four floats, for kernels to gather.
typedef struct hz_probe {
    hz_transform frame;
    hz_vec2 half_size;
    float outer_radius;
    float inner_radius; // may be negative
} hz_probe;

typedef struct hz_target {
    hz_hull hull;
    hz_probe probe;         // in the hull's frame
    hz_transform transform; // at the end of the step
    hz_body body;
    hz_collider collider; // several targets may share one
    int32_t part;         // tells those apart
    bool has_siblings, is_sensor, is_one_way;
    hz_vec2 one_way; // in the hull's frame

    // In the step it turned steadily about a point of its frame, which moved in a straight line.
    hz_vec2 center, shift;
    float turn;
} hz_target;

// What a probe needs beside it to hold its target all through the step. One row for kernels.
typedef struct hz_drift {
    hz_vec2 shift;
    float half_diagonal; // of the probe's box
    float unused;
} hz_drift;

// Does a one-way collider stop what meets it at this normal? Within 60 degrees, as for bodies.
static inline bool hz_is_solid_face(hz_dvec2 normal, hz_dvec2 one_way) {
    return hz_ddot(normal, one_way) > 0.5;
}

// Does a vector go against a unit one, by more than rounding could make it seem to?
static inline bool hz_opposes(hz_vec2 vector, hz_vec2 direction) {
    return hz_dot(vector, direction) < -1e-4f * hz_length(vector);
}

hz_probe hz_probe_fit(const hz_hull *hull);

// A target's probe in the world, with its radii moved apart by more than any rounding can amount
// to, for bullets that reach no further than `reach`.
static inline hz_probe hz_probe_place(const hz_target *target, float reach) {
    hz_probe probe = target->probe;
    hz_vec2 origin = target->transform.position;
    hz_vec2 center = probe.frame.position;
    float size = fabsf(center.x) + fabsf(center.y) + probe.half_size.x + probe.half_size.y +
                 probe.outer_radius + reach;
    // Only two sums round at the scale of the origin, and many at the scale of the hull.
    float margin = 2.5e-7f * (fabsf(origin.x) + fabsf(origin.y)) + 2.0e-6f * size + 1.0e-15f;
    return (hz_probe){
        .frame = {hz_to_world(target->transform, center),
                  hz_rotate(target->transform.rotation, probe.frame.rotation)},
        .half_size = probe.half_size,
        .outer_radius = probe.outer_radius + margin,
        .inner_radius = probe.inner_radius - margin,
    };
}

// Moves the radii of a placed probe apart by as much as the target's turn takes it out of line.
static inline hz_drift hz_probe_loosen(hz_probe *probe, const hz_target *target) {
    hz_vec2 shift = target->shift;
    float half_diagonal = hz_length(probe->half_size);
    float arm = hz_length(hz_vec2_sub(target->probe.frame.position, target->center));
    float margin = hz_min(fabsf(target->turn), 2) * (arm + half_diagonal) +
                   2.0e-6f * (fabsf(shift.x) + fabsf(shift.y)) +
                   5.0e-7f * (fabsf(probe->frame.position.x) + fabsf(probe->frame.position.y));
    probe->outer_radius += margin;
    probe->inner_radius -= margin;
    return (hz_drift){shift, half_diagonal, 0};
}

#endif
