// Turning what a laser's search found into its hits and grazes.
#ifndef HZ_WORLD_LASER_REPORT_H
#define HZ_WORLD_LASER_REPORT_H

#include "physics/physics.h"
#include "world/laser_table.h"

// Reports each collider of the table's finds once, and has the laser remember them. False if there
// is no memory.
bool hz_laser_report(hz_laser_table *lasers, int slot, const hz_physics *physics);

#endif
