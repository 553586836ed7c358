// Goes through the parts whose boxes lie in the way of a moving box, roughly nearest first. It
// changes nothing, and the trees must hold still meanwhile.
#ifndef HZ_PHYSICS_RAY_WALK_H
#define HZ_PHYSICS_RAY_WALK_H

#include "physics/broad_phase.h"

// Returns the fraction of the translation that is still of interest; a negative one ends the walk.
typedef float hz_part_visitor(void *context, int part);

typedef struct hz_ray_walk {
    uint32_t trees; // a bit for each hz_tree_name
    hz_rect start;  // a ray's has no size
    hz_vec2 translation;
    hz_part_visitor *visit;
    void *context;
} hz_ray_walk;

HZ_DECLARE_KERNEL(void, hz_walk_ray, (const hz_broad_phase *broad_phase, const hz_ray_walk *walk));

// The same, for a visitor that reads the parts' hulls and poses: those are fetched ahead of it.
HZ_DECLARE_KERNEL(void, hz_walk_ray_to_hulls, (const hz_physics *physics, const hz_ray_walk *walk));

#endif
