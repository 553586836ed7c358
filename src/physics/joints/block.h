// What the kernels of joints work on.
#ifndef HZ_PHYSICS_JOINTS_BLOCK_H
#define HZ_PHYSICS_JOINTS_BLOCK_H

#include "physics/bodies.h"
#include "physics/joints/model.h"

// A body as joints see it. On the way to the root it comes to stand for all that hangs from it.
typedef struct hz_link {
    hz_motion velocity;
    hz_motion impulse; // from its joints, summed on the way back

    // Its mobility: the symmetric matrix that turns an impulse into a change of velocity. That
    // starts as the inverse mass, and shrinks with each exact joint.
    hz_motion diagonal;
    float off_diagonal[4]; // x with y, x with turning, y with turning
} hz_link;

// One axis of eight joints. Its speed is b's velocity minus a's along `direction`, plus arm_b times
// b's spin, minus arm_a times a's. Its hold's impulse is -stiffness * error - damping * speed.
typedef struct hz_axis_block {
    float direction[2][HZ_LANES];
    float arm_a[HZ_LANES], arm_b[HZ_LANES];
    float impulse[HZ_LANES]; // of the hold, so far in this substep
    float change[HZ_LANES];  // of all impulses on the axis, on the way to the root

    // With the axes before it held.
    float mass[HZ_LANES];  // the impulse with which the hold answers a speed of -1
    float slack[HZ_LANES]; // the share of an impulse on the axis that the hold lets through

    float position[HZ_LANES];
    float preload[HZ_LANES]; // -stiffness * error, at the start of the substep
    float rest[HZ_LANES], stiffness[HZ_LANES], damping[HZ_LANES];
} hz_axis_block;

// Eight joints of one stage.
typedef struct hz_joint_block {
    // From the plan.
    int32_t link_a[HZ_LANES], link_b[HZ_LANES];
    int32_t body_a[HZ_LANES], body_b[HZ_LANES];
    int32_t joints[HZ_LANES];
    int32_t stage;
    bool is_exact;
    uint8_t lanes, have_a; // lanes in use, and those whose side a is not the world

    // Lanes.
    uint8_t slide, aim, rigid[HZ_AXES];
    uint8_t have_limit, have_motor, have_drive, pull;
    uint8_t padding[16];

    hz_axis_block axes[HZ_AXES];
    float couplings[3][HZ_LANES]; // how an impulse on one axis moves a later one: 01, 02 and 12
    float mobility_a[6][HZ_LANES], mobility_b[6][HZ_LANES];
    float last_response[HZ_LANES]; // of the last axis to itself, with the others held
    float last_mass[HZ_LANES]; // the impulse that changes the last axis's speed by 1, holds and all

    float limit[2][HZ_LANES], limit_impulse[HZ_LANES];
    float motor_speed[HZ_LANES], most_motor_impulse[HZ_LANES], motor_impulse[HZ_LANES];

    // The pose at the start of the frame.
    float arm_a[2][HZ_LANES], arm_b[2][HZ_LANES]; // from each centre to its anchor, in its frame
    float line[2][HZ_LANES];
    float apart[2][HZ_LANES]; // from a's centre to b's
    float angle_a[HZ_LANES], angle_b[HZ_LANES], angle[HZ_LANES];

    // How much tension each way of swinging bears by itself: see `steady` in joint_factor.c.
    float reach[2][HZ_LANES], turning_inertia[2][HZ_LANES], sideways_mass[HZ_LANES];

    float reaction[4][HZ_LANES]; // an hz_reaction of impulses

    struct {
        float speeds[2][HZ_LANES], most_impulse[HZ_LANES];
        float stiffness[HZ_LANES], damping[HZ_LANES];
        float response[3][HZ_LANES]; // of the first two axes to each other: 00, 01 and 11
        float preloads[2][HZ_LANES], impulses[2][HZ_LANES];
    } drive;
} hz_joint_block;

// What the kernels need. They go through the blocks in order, and so through the stages;
// outwards, in reverse.
typedef struct hz_joint_pass {
    hz_joint_block *blocks;
    int count;
    hz_link *links;
    const hz_body_table *bodies;
    const hz_joint_model *models;
    hz_joint_impulses *impulses;
    hz_reaction *reactions;
    float substep_time, frame_time;
    float slop;
    bool is_push; // or else it relaxes
} hz_joint_pass;

HZ_DECLARE_KERNEL(void, hz_load_joints, (const hz_joint_pass *pass));
HZ_DECLARE_KERNEL(void, hz_store_joints, (const hz_joint_pass *pass));

// Finds the axes, and the links' mobilities, for the poses that the bodies have reached.
HZ_DECLARE_KERNEL(void, hz_factor_joints, (const hz_joint_pass *pass));

// The first and the last of these add to the links' impulses.
HZ_DECLARE_KERNEL(void, hz_repeat_joint_impulses, (const hz_joint_pass *pass));
HZ_DECLARE_KERNEL(void, hz_solve_joints_inwards, (const hz_joint_pass *pass));
HZ_DECLARE_KERNEL(void, hz_solve_joints_outwards, (const hz_joint_pass *pass));

#endif
