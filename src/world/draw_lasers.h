// Putting the lasers on the draw list.
#ifndef HZ_WORLD_DRAW_LASERS_H
#define HZ_WORLD_DRAW_LASERS_H

#include "world/draw_list.h"
#include "world/laser_table.h"

// False if there is no memory.
bool hz_draw_lasers(const hz_pen *pen, const hz_laser_table *lasers);

#endif
