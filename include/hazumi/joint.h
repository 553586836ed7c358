// A joint ties `body` to `other_body`, or to the world. Its angles, speeds and forces are those of
// `body`, as seen from the other.
#ifndef HAZUMI_JOINT_H
#define HAZUMI_JOINT_H

#include "body.h"

typedef enum hz_joint_type {
    HZ_JOINT_DISTANCE = 1, // a rod; with a limit a rope, with a spring a spring
    HZ_JOINT_HINGE,        // turns about the anchor
    HZ_JOINT_SLIDER,       // slides along the axis, and does not turn
    HZ_JOINT_WELD,         // neither slides nor turns
    HZ_JOINT_WHEEL,        // slides along the axis, on its spring and within its limit, and turns
    HZ_JOINT_MOTOR,        // holds nothing, but drives or brakes the body in every direction
    HZ_JOINT_DRAG,         // pulls the anchor towards a target, such as the mouse
} hz_joint_type;

// None if both are 0. To lock a joint at 0, make `upper` HZ_ZERO.
typedef struct hz_limit {
    float lower, upper;
} hz_limit;

// None if the frequency is 0. The stiffness is that at which the two bodies alone would swing so.
typedef struct hz_spring {
    float frequency;     // cycles in one unit of time
    float damping_ratio; // 0 swings for ever; 1 is the least that does not overshoot
} hz_spring;

// Off if max_force is 0. With a speed of 0 it is friction.
typedef struct hz_motor {
    float speed;
    float max_force; // a torque, if the motor turns
} hz_motor;

// Setting a field that the type does not use is an error.
typedef struct hz_joint_def {
    hz_joint_type type;
    hz_body body;
    hz_body other_body; // none for the world

    // Where it is fixed to `body`. A slider, weld, wheel or motor takes {0, 0} for the body's
    // position, and {HZ_ZERO, 0} for the world's origin.
    hz_vec2 anchor;
    hz_vec2 other_anchor; // the far end of a distance joint
    hz_vec2 axis;         // of a slider or wheel, of any length. Default +x, and +y for a wheel

    // By default those three are in the world, and the joint's angle and translation start at 0.
    // If `local`, anchor is in the body's frame, other_anchor and axis are in the other's, and
    // every type has both anchors.
    bool local;
    float reference_angle; // if `local`: body's angle minus the other's, when the joint's is 0

    // These act on a hinge's angle, on the translation of a slider or wheel, and on the length of a
    // distance joint; but a wheel's motor turns it.
    hz_limit limit;
    hz_spring spring; // also pulls the anchors of a weld, motor or drag together
    hz_motor motor;   // also turns the body of a motor or drag
    float rest;       // where that spring rests, and a rod's length. Default: the present length

    hz_spring angular_spring; // of a weld or motor; `rest` is its angle
    hz_vec2 velocity;         // that a motor joint aims for, in the other's frame
    float max_force;          // with which a motor joint or a drag moves the anchor

    float break_force, break_torque; // above either it is destroyed, with an event; 0 for never
    bool collide;                    // the two bodies still collide with each other
    hz_user_data user_data;
} hz_joint_def;

typedef struct hz_joint_state {
    hz_vec2 anchor, other_anchor; // in the world
    float angle, angular_velocity;
    float translation, speed; // along the axis; with no axis, from one anchor to the other

    // On `body` at its anchor, as a mean over the last step that moved it.
    hz_vec2 force;
    float torque;
    float motor_force; // the share of either that came from `motor`
} hz_joint_state;

// Destroying a body destroys its joints.
HZ_API hz_joint hz_joint_create(hz_world *world, const hz_joint_def *def);
HZ_API hz_status hz_joint_destroy(hz_world *world, hz_joint joint);
HZ_API bool hz_joint_exists(const hz_world *world, hz_joint joint); // never an error

HZ_API hz_joint_state hz_joint_state_of(hz_world *world, hz_joint joint);

// A def that would make the same joint again: it is `local`, and keeps any HZ_ZERO. Change any
// field but the type and the bodies, and set it.
HZ_API hz_joint_def hz_joint_settings(hz_world *world, hz_joint joint);
HZ_API hz_status hz_joint_set_settings(hz_world *world, hz_joint joint, const hz_joint_def *def);

// Short ways to make the two changes that games make in every frame. The target is the other
// anchor, given in the world.
HZ_API hz_status hz_joint_set_motor(hz_world *world, hz_joint joint, hz_motor motor);
HZ_API hz_status hz_joint_set_target(hz_world *world, hz_joint joint, hz_vec2 target);

// A body's joints, oldest first. An index past the last gives the zero handle, and no error.
HZ_API hz_joint hz_body_joint(hz_world *world, hz_body body, int index);

// All joints, in the way of hz_world_next_body.
HZ_API hz_joint hz_world_next_joint(const hz_world *world, hz_joint joint);

#endif
