// What happened in the last step, apart from contacts and bullets' hits.
#ifndef HAZUMI_EVENT_H
#define HAZUMI_EVENT_H

#include "body.h"

typedef enum hz_event_type {
    HZ_EVENT_ENTER = 1,    // other_collider has come to overlap the sensor `collider`
    HZ_EVENT_LEAVE,        // it has ceased to, or one of the two was destroyed or disabled
    HZ_EVENT_BREAK,        // `joint`, between body and other_body, has been destroyed
    HZ_EVENT_LEAVE_BORDER, // `body` has left its border, other_body, and has been destroyed
} hz_event_type;

// Handles may be stale. Fields that a type does not name are zero.
typedef struct hz_event {
    hz_event_type type;
    hz_body body, other_body;
    hz_collider collider, other_collider;
    hz_joint joint;
    hz_vec2 position;       // of the joint or body that was destroyed
    hz_user_data user_data; // likewise
} hz_event;

// The array lasts until the next step. Destroying things while reading it is safe.
typedef struct hz_events {
    const hz_event *items;
    int count;
} hz_events;

// In a fixed order.
HZ_API hz_events hz_world_events(const hz_world *world);

#endif
