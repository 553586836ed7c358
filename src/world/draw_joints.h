// Putting joints on the draw list, as lines.
#ifndef HZ_WORLD_DRAW_JOINTS_H
#define HZ_WORLD_DRAW_JOINTS_H

#include "physics/physics.h"
#include "world/draw_list.h"

// False if there is no memory.
bool hz_draw_joints(const hz_pen *pen, const hz_physics *physics);

#endif
