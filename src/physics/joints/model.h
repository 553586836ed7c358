// What the solver knows of a joint. Every kind comes down to the three ways in which body b can
// move against body a: across a line, along it, and by turning. A kind only says what each does.
#ifndef HZ_PHYSICS_JOINTS_MODEL_H
#define HZ_PHYSICS_JOINTS_MODEL_H

#include <hazumi/joint.h>

// The axes are solved in this order, and the last has the limit, so it is the one that a joint
// leaves free: turning, unless the joint SLIDES, which swaps the last two.
enum { HZ_ACROSS, HZ_MIDDLE, HZ_LAST, HZ_AXES };

enum {
    HZ_MODEL_SLIDES = 1,
    HZ_MODEL_AIMS = 2,    // the line runs from anchor to anchor, and is not fixed in a
    HZ_MODEL_LIMITED = 4, // it has a limit
    HZ_MODEL_PULLS = 8,   // the drive is a spring, and its max_force is an acceleration if negative
};

#define HZ_RIGID (-1.0f) // as a frequency

// What keeps one axis at `rest`: something rigid, a spring, or with a frequency of 0 nothing.
typedef struct hz_hold {
    float frequency; // radians in one unit of time
    float damping_ratio;
    float rest;
    float unused;
} hz_hold;

// Rows of four fields, for kernels.
typedef struct hz_joint_model {
    hz_vec2 anchor_a, anchor_b; // each in its body's frame

    hz_vec2 line; // unit, in a's frame
    float reference_angle;
    int32_t flags;

    hz_hold holds[HZ_AXES];

    hz_limit limit; // these two act on the last axis
    hz_motor motor;

    // A motor for the first two axes together.
    float drive_speeds[2];
    float drive_force;
    float unused;
} hz_joint_model;

// What a joint did in its last substep, from which the next one starts. Two rows.
typedef struct hz_joint_impulses {
    float holds[HZ_AXES];
    float limit;
    float drive[2];
    float motor;
    float unused;
} hz_joint_impulses;

// On b, over the last step. One row.
typedef struct hz_reaction {
    hz_vec2 force;
    float torque;
    float motor_force;
} hz_reaction;

#endif
