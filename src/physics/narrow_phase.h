// Decides which pairs have a contact in the coming frame, and gives each its patch.
//
// Two screens keep most pairs away from the geometry. A contact keeps its patch while its parts
// have barely moved against each other (Erin Catto's contact recycling), and a near pair is left
// alone until motion could have used up its gap. The rest are sorted by method into batches of
// eight.
#ifndef HZ_PHYSICS_NARROW_PHASE_H
#define HZ_PHYSICS_NARROW_PHASE_H

#include "base/sort.h"
#include "base/team.h"
#include "geometry/patch.h"
#include "physics/graph.h"

// What the threads find is noted here, and acted on afterwards in a fixed order.
typedef struct hz_narrow_phase {
    // Bits, a byte for each block: contacts that have ended, colour by colour, and then the near
    // pairs that are dropped or have become contacts.
    HZ_ARRAY(uint8_t) leavers;
    int first_bytes[HZ_COLOR_COUNT + 1];

    HZ_ARRAY(hz_keyed) arrivals; // a near pair's index, and its contact's in the graph's queue
} hz_narrow_phase;

enum { HZ_NEAR_LIST = HZ_COLOR_COUNT }; // where a colour's number could stand

static inline uint8_t *hz_leavers_of(const hz_narrow_phase *narrow_phase, int list) {
    return narrow_phase->leavers.items + narrow_phase->first_bytes[list];
}

bool hz_narrow_phase_reserve(hz_physics *physics, int pair_count);
void hz_narrow_phase_release(hz_narrow_phase *narrow_phase, const hz_allocator *allocator);

void hz_update_contacts(hz_physics *physics);

// Queues the contacts of near pairs, from any thread. Short of memory, those stay near.
void hz_note_arrivals(hz_physics *physics, const hz_contact_record *records, const int32_t *pairs,
                      int count);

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

// Its items are slices, each with its part of every colour and of the near pairs. So a thread has
// the contacts that it will solve.
#define HZ_SLICES 256
HZ_DECLARE_WORK(hz_screen_and_collide);

#endif
