// Decides which pairs have a contact in the coming frame, and gives each its patch.
//
// Two screens keep most pairs away from the geometry. A contact keeps its patch while its parts
// have barely moved against each other (Erin Catto's contact recycling), and a near pair is left
// alone until motion could have used up its gap. The rest are sorted by method into batches of
// eight.
#ifndef HZ_PHYSICS_NARROW_PHASE_H
#define HZ_PHYSICS_NARROW_PHASE_H

#include "geometry/patch.h"
#include "physics/bodies.h"

void hz_update_contacts(hz_physics *physics);

// The patch of two parts of any kind. A hollow one comes first.
hz_patch hz_patch_of_parts(const hz_physics *physics, int a, int b, hz_transform b_in_a);

HZ_DECLARE_KERNEL(void, hz_screen_and_collide, (hz_physics * physics));

#endif
