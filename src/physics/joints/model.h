// What the solver knows of a joint. Every type comes down to the three ways in which body b can
// move against body a: across a line, along it, and by turning. A type only says what each does.
#ifndef HZ_PHYSICS_JOINTS_MODEL_H
#define HZ_PHYSICS_JOINTS_MODEL_H

#include "base/vec2.h"

#include <hazumi/joint.h>

// The axes are solved in this order, and the last has the limit, so it is the one that a joint
// leaves free: turning, unless the joint SLIDES, which swaps the last two.
enum { HZ_ACROSS, HZ_MIDDLE, HZ_LAST, HZ_AXES };

enum {
    HZ_MODEL_SLIDES = 1,
    HZ_MODEL_AIMS = 2, // the line runs from anchor to anchor, and is not fixed in a
};

#define HZ_RIGID (-1.0f) // as a frequency
#define HZ_MOST_FORCE 1.0e30f

// What keeps one axis at `rest`: something rigid, a spring, or with a frequency of 0 nothing.
typedef struct hz_hold {
    float frequency; // radians in one unit of time
    float damping_ratio;
    float rest;
    float drag; // damping with no spring: the rate at which speed fades
} hz_hold;

// Rows of four fields, for kernels.
typedef struct hz_joint_model {
    hz_vec2 anchor_a, anchor_b; // each in its body's frame

    hz_vec2 line; // unit, in a's frame
    float reference_angle;
    int32_t flags;

    hz_hold holds[HZ_AXES];

    // These two act on the last axis. With no limit, its ends are HZ_FAR away.
    hz_limit limit;
    hz_motor motor;

    // A motor for the first two axes together. It keeps to its speeds if `pull` is rigid, and is
    // otherwise that spring.
    float drive_speeds[2];
    float drive_force;
    float unused;
    hz_hold pull;
} hz_joint_model;

// What a joint did in its last substep, from which the next one starts. Two rows.
typedef struct hz_joint_impulses {
    float holds[4];  // of each axis, and then of the limit
    float motors[4]; // the drive's two, and then the motor's
} hz_joint_impulses;

// On b, over the last step. One row.
typedef struct hz_reaction {
    hz_vec2 force;
    float torque;
    float motor_force;
} hz_reaction;

// All that the order of solving depends on.
typedef enum hz_joint_role {
    HZ_ROLE_LOOSE, // it has no rigid axis
    HZ_ROLE_RIGID,
    HZ_ROLE_STEERING, // rigid, with a limit or a motor
} hz_joint_role;

static inline hz_joint_role hz_role_of(const hz_joint_model *model) {
    if (model->holds[HZ_ACROSS].frequency >= 0 && model->holds[HZ_LAST].frequency >= 0) {
        return HZ_ROLE_LOOSE;
    }
    bool steers =
        model->limit.upper < HZ_FAR || model->motor.max_force > 0 || model->drive_force > 0;
    return steers ? HZ_ROLE_STEERING : HZ_ROLE_RIGID;
}

#endif
