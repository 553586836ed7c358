// Continuous collision, for what the narrow phase could not foresee.
//
// After the solver, each body that moved by more than half its thickness is swept along its way. If
// it would pass into something, it stops just inside the surface with its velocity kept, and the
// next frame's contact does the rest. A surface that moves carries it for the rest of the frame.
#ifndef HZ_PHYSICS_CONTINUOUS_H
#define HZ_PHYSICS_CONTINUOUS_H

#include "physics/bodies.h"

// Changes `moves`. It also notes the sensors that were crossed on the way.
void hz_sweep_fast_bodies(hz_physics *physics);

#endif
