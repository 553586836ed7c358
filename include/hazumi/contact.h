// What touched what in the last step. A pair of colliders is recorded when the `logs` mask of
// either meets the groups of the other, even if they pass through each other or cannot move.
#ifndef HAZUMI_CONTACT_H
#define HAZUMI_CONTACT_H

#include "error.h"
#include "handles.h"
#include "math.h"

// Each pair of colliders has one begin and, later, one end, also when one of them is destroyed.
// Where a pair meets in several places at once, the further places come as HZ_CONTACT_STAY.
typedef enum hz_contact_phase {
    HZ_CONTACT_BEGIN = 1,
    HZ_CONTACT_STAY,
    HZ_CONTACT_END, // has no normal and no points, and its handles may be stale
} hz_contact_phase;

typedef struct hz_contact_point {
    hz_vec2 position;     // in the world
    float depth;          // of the overlap; 0 for a touch that was stopped in time
    float approach_speed; // before the impact; negative when parting
    float sliding_speed;  // of b over a, along the normal turned by +90 degrees
    float impulse;        // along the normal, over the whole frame
} hz_contact_point;

typedef struct hz_contact {
    hz_contact_phase phase;
    hz_body body_a, body_b;
    hz_collider collider_a, collider_b;
    hz_vec2 normal; // unit, from a towards b
    int point_count;
    hz_contact_point points[2];
    float friction_impulse; // on b, in the direction of sliding_speed, over the whole frame
} hz_contact;

// The array lasts until the next step. Destroying things while reading it is safe.
typedef struct hz_contacts {
    const hz_contact *items;
    int count;
} hz_contacts;

// Each pair once, in a fixed order.
HZ_API hz_contacts hz_world_contacts(const hz_world *world);

// One body's contacts, turned so that it is always `a`.
HZ_API hz_contacts hz_body_contacts(hz_world *world, hz_body body);

// Two colliders that touch, or may do so in this frame, before the solver has acted on them.
typedef struct hz_encounter {
    hz_body body_a, body_b;
    hz_collider collider_a, collider_b;
    hz_vec2 normal; // unit, from a towards b
    hz_vec2 point;  // the one that strikes hardest, which the speeds are for
    float approach_speed, sliding_speed;
    float friction, restitution; // the pair's; the hook may change them, for this frame
} hz_encounter;

// Returns false to let the two pass through each other in this frame. It runs on the thread that
// steps, in a fixed order. It may read the world; calls that would change it fail.
typedef bool hz_contact_callback(hz_world *world, hz_encounter *encounter, void *context);

typedef struct hz_contact_hook {
    hz_contact_callback *callback; // NULL for none
    void *context;

    // Pairs that move slower than this against each other are not asked about, and collide as
    // their materials say. That spares the hook a heap at rest.
    float min_speed;
} hz_contact_hook;

HZ_API hz_contact_hook hz_world_contact_hook(const hz_world *world);
HZ_API hz_status hz_world_set_contact_hook(hz_world *world, hz_contact_hook hook);

#endif
