// Rays against a hull.
#ifndef HZ_GEOMETRY_RAY_H
#define HZ_GEOMETRY_RAY_H

#include "geometry/hull.h"

typedef struct hz_crossing {
    double fraction; // of the ray's translation
    hz_dvec2 normal; // unit, out of the solid
} hz_crossing;

// Casts a ray that is given in the hull's frame. Grazing counts, so that no ray slips between two
// hulls that touch; starting on the surface and leaving it does not. A ray that starts in the solid
// meets it at 0, and the normal shows the nearest way out.
bool hz_hull_ray_cast(const hz_hull *hull, hz_dvec2 origin, hz_dvec2 translation,
                      hz_crossing *crossing);

// The same, for less: `crossing` means something only for a ray that enters.
typedef enum hz_ray_outcome { HZ_RAY_MISSES, HZ_RAY_ENTERS, HZ_RAY_STARTS_IN } hz_ray_outcome;
hz_ray_outcome hz_hull_ray_test(const hz_hull *hull, hz_dvec2 origin, hz_dvec2 translation,
                                hz_crossing *crossing);

#endif
