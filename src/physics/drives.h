// Driving a body to a pose by setting its velocity.
#ifndef HZ_PHYSICS_DRIVES_H
#define HZ_PHYSICS_DRIVES_H

#include "physics/bodies.h"

void hz_start_drive(hz_physics *physics, int body, hz_destination drive);
void hz_end_drive(hz_body_table *bodies, int body);

// Before a step: sets each driven body's velocity for it, and stops those that have arrived.
void hz_run_drives(hz_physics *physics);

#endif
