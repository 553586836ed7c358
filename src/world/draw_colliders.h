// Putting the colliders on the draw list.
#ifndef HZ_WORLD_DRAW_COLLIDERS_H
#define HZ_WORLD_DRAW_COLLIDERS_H

#include "physics/bodies.h"
#include "world/draw_list.h"

// False if there is no memory.
bool hz_draw_colliders(const hz_pen *pen, const hz_physics *physics);

#endif
