// A driver holds the cursors of one body, and moves the body as they say. Only bodies with a
// cursor or a pattern origin have one.
#ifndef HZ_WORLD_DRIVERS_H
#define HZ_WORLD_DRIVERS_H

#include "motion/cursor_set.h"

#include <hazumi/handles.h>

enum { HZ_BODY_AXES = 3 }; // x, y and the angle

typedef struct hz_driver {
    int32_t body;
    hz_cursor_set cursors;
    double origin[HZ_BODY_AXES];
    double owed[HZ_BODY_AXES]; // how far rounding has left the body behind its velocity patterns

    // Used within a step.
    bool waits;                    // since the body is disabled
    double expected[HZ_BODY_AXES]; // where the velocity patterns should bring the body
    float gain[HZ_BODY_AXES];      // of a kinematic body's velocity, after its move
    uint32_t accounted;            // a bit for each axis that has an `expected`
} hz_driver;

// All zero is an empty table.
typedef struct hz_driver_table {
    HZ_ARRAY(hz_driver) drivers;
    hz_int_array of_body; // a driver plus one, or 0. Bodies past its end have none
} hz_driver_table;

hz_driver *hz_driver_of(const hz_driver_table *table, int body); // or NULL
void hz_driver_remove(hz_world *world, int body);                // if it has one
void hz_remove_orphaned_drivers(hz_world *world); // of the bodies that a step has removed
void hz_drivers_hash(const hz_driver_table *table, hz_hasher *hasher);
void hz_drivers_release(hz_driver_table *table, const hz_allocator *allocator);

// The two halves of a frame: before the bodies move, and after.
void hz_drive_bodies(hz_world *world);
void hz_advance_body_cursors(hz_world *world);

#endif
