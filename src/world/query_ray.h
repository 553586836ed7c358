// Rays against the parts of a world. They meet only the faces that no neighbouring part hides.
#ifndef HZ_WORLD_QUERY_RAY_H
#define HZ_WORLD_QUERY_RAY_H

#include "world/query_scope.h"

// For a ray that starts in the part, `inside` is set and the normal is zero.
bool hz_ray_meets(const hz_scope *scope, hz_dvec2 origin, hz_dvec2 translation, int part,
                  hz_finding *finding);

// Is the point inside the collider? On a seam between its parts it is, and on its surface it is
// not.
bool hz_collider_holds(const hz_scope *scope, int collider, hz_dvec2 point);

#endif
