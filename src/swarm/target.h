// What bullets are tested against. The world makes the targets; a swarm only reads them.
#ifndef HZ_SWARM_TARGET_H
#define HZ_SWARM_TARGET_H

#include "geometry/hull.h"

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
    hz_probe probe; // in the hull's frame
    hz_transform transform;
    hz_body body;
    hz_collider collider; // several targets may share one
} hz_target;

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

#endif
