// Bodies that are frozen and untouchable, for good or for a number of substeps.
//
// One whose time runs out within a frame moves from the next substep on, and has contacts and
// joints again from the next frame.
#ifndef HZ_PHYSICS_DISABLING_H
#define HZ_PHYSICS_DISABLING_H

#include "physics/bodies.h"

// `substeps` is HZ_FOREVER, or 0 to enable the body.
void hz_change_disabling(hz_physics *physics, int body, int substeps);

// Lets the bodies move whose time is up after `done` substeps of this frame. Returns the number of
// substeps after which to ask again.
int hz_thaw_bodies(hz_physics *physics, int done);

// Takes a frame off every wait, and enables the bodies that have none left.
void hz_count_down_disabling(hz_physics *physics);

#endif
