// What an object's cursors ask of it in one frame, all added up.
#ifndef HZ_MOTION_ORDERS_H
#define HZ_MOTION_ORDERS_H

#include "motion/playhead.h"

enum { HZ_DRIVE_COUNT = HZ_DRIVE_ACCELERATION + 1 };

// A bit for each axis, for each hz_drive.
typedef struct hz_driven_axes {
    uint32_t of[HZ_DRIVE_COUNT];
} hz_driven_axes;

// Start by zeroing `axes`. A value is set only where its axis is driven.
typedef struct hz_orders {
    hz_driven_axes axes;
    float values[HZ_DRIVE_COUNT][HZ_MAX_DIMENSIONS];
} hz_orders;

static inline bool hz_is_driven(const hz_driven_axes *axes, hz_drive drive, int axis) {
    return axes->of[drive] >> axis & 1;
}

// Must the axis lose its velocity, given the axes of the cursors that have just stopped?
static inline bool hz_comes_to_rest(const hz_driven_axes *stopped, int axis) {
    return hz_is_driven(stopped, HZ_DRIVE_POSITION, axis) ||
           hz_is_driven(stopped, HZ_DRIVE_VELOCITY, axis);
}

void hz_take_orders(hz_orders *orders, hz_playhead head, const hz_pattern *pattern);

// Advances by a frame. If that stops the cursor, its axes are added to `stopped`.
void hz_pass_frame(hz_playhead *head, const hz_pattern *pattern, hz_driven_axes *stopped);

#endif
