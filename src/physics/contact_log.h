// The frame's contacts as the user reads them. A phase comes from comparing this frame's touching
// pairs of colliders with the last frame's, so it owes nothing to how long a contact or part lives.
#ifndef HZ_PHYSICS_CONTACT_LOG_H
#define HZ_PHYSICS_CONTACT_LOG_H

#include "base/sort.h"
#include "physics/bodies.h"

#include <hazumi/contact.h>

typedef HZ_ARRAY(hz_contact) hz_contact_array;

// A pair of colliders that touched in the last frame. The one in the lower slot is a.
typedef struct hz_touch {
    hz_body body_a, body_b;
    hz_collider collider_a, collider_b;
} hz_touch;

typedef HZ_ARRAY(hz_touch) hz_touch_array;

typedef struct hz_contact_log {
    hz_contact_array found; // in this step, in no useful order
    HZ_ARRAY(hz_keyed) order;
    hz_touch_array touches, next_touches; // by a's slot, then b's
    hz_contact_array events;              // likewise
    hz_contact_array resting;             // of sleepers, as they were when they fell asleep

    // Each event twice, once from each side, by body. Made when first asked for.
    hz_contact_array by_body;
    bool by_body_is_made;
} hz_contact_log;

// The sources of touches: the solver's contacts, the sleepers', and the ghosts at the end of the
// frame.
void hz_log_solved_contacts(hz_physics *physics);
void hz_log_resting_touches(hz_physics *physics);
void hz_log_ghosts(hz_physics *physics);

// For when bodies have fallen asleep, which is before the ghosts are logged.
bool hz_reserve_resting_touches(hz_physics *physics);
void hz_keep_resting_touches(hz_physics *physics);

// Notes that a sensor and another part, in either order, overlap. Sensors have a log of their own,
// with the sensor as a, whose begins and ends become the world's events.
void hz_log_sensed(hz_physics *physics, int a, int b);

// Adds a contact between two parts. It needs its normal and points.
void hz_log_contact(hz_physics *physics, int part_a, int part_b, const hz_contact *found);

// Turns what was found into events.
void hz_publish_logs(hz_physics *physics);

// False if there is no memory.
bool hz_log_of_body(hz_physics *physics, hz_body body, hz_contacts *contacts);
void hz_contact_log_release(hz_contact_log *log, const hz_allocator *allocator);

#endif
