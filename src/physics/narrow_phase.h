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

// The patch's normal from a towards b, in a's frame.
static inline hz_vec2 hz_normal_from_a(const hz_patch *patch, hz_transform b_in_a) {
    return patch->flipped ? hz_negate(hz_rotate(b_in_a.rotation, patch->normal)) : patch->normal;
}

// Do the parts' one-way sides, if they have any, face the patch? `was_apart` is false for a pair
// that has come to overlap without meeting on those sides.
bool hz_one_way_holds(const hz_physics *physics, int a, int b, hz_transform b_in_a,
                      const hz_patch *patch, bool was_apart);

// Applies seams and one-way sides to a patch that touches. One that must not act gets no points.
void hz_vet_patch(const hz_physics *physics, int a, int b, hz_transform b_in_a, bool is_new,
                  hz_patch *patch);

HZ_DECLARE_KERNEL(void, hz_screen_and_collide, (hz_physics * physics));

#endif
