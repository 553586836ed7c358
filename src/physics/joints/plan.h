// The order in which the awake joints are solved. It follows from the joints and from which bodies
// are awake, and holds nothing from one frame to the next that a snapshot would need.
//
// Rigid joints that form no loop are solved exactly, from the leaves of each tree to its root and
// back, in linear time (David Baraff, "Linear-Time Dynamics using Lagrange Multipliers"). So a
// light chain carries a heavy load. The rest, the loose ones, come first and are solved as contacts
// are.
//
// Joints go in stages. No link is in a stage twice, so a stage is a colour: its joints can be
// solved side by side.
#ifndef HZ_PHYSICS_JOINTS_PLAN_H
#define HZ_PHYSICS_JOINTS_PLAN_H

#include "physics/joints/block.h"

// A joint while it is being given its stage.
typedef struct hz_plan_joint {
    int32_t slot;
    int32_t links[2];
    int32_t stage;
} hz_plan_joint;

// A link, likewise.
typedef struct hz_plan_link {
    int32_t body;      // HZ_NONE for the world
    bool yields;       // if not, it has only one joint
    bool waits;        // for the rest of its tree
    int32_t group;     // leads to the one link that stands for its tree
    int32_t degree;    // how many exact joints it has left
    int32_t joints;    // those, all combined by exclusive or: the last one, when one is left
    uint32_t colors;   // a bit for each early stage that it is in
    int32_t free_from; // the stage after the last of the others
} hz_plan_link;

// Of a block of eight bodies.
typedef struct hz_body_bits {
    uint8_t jointed, awake, disabled;
} hz_body_bits;

// All zero is an empty plan.
typedef struct hz_joint_plan {
    bool is_current;
    HZ_ARRAY(hz_joint_block) blocks; // by stage
    hz_int_array stage_ends;         // in those, for each stage that has any
    HZ_ARRAY(hz_link) links;
    HZ_ARRAY(hz_motion) sums; // of the impulses on each link in this substep
    HZ_ARRAY(hz_plan_link) link_infos;
    HZ_ARRAY(hz_body_bits) seen; // when it was made

    // Used while it is made.
    HZ_ARRAY(hz_plan_joint) joints;
    hz_int_array scratch;
} hz_joint_plan;

// Makes the plan anew if it has to. With no memory, the plan is empty and the result false.
bool hz_plan_joints(hz_physics *physics);
void hz_joint_plan_release(hz_joint_plan *plan, const hz_allocator *allocator);

#endif
