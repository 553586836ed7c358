// Joints.
#ifndef RUNNER_BIND_JOINT_H
#define RUNNER_BIND_JOINT_H

#include "paint/look.h"
#include "script/objects.h"

#include <hazumi/joint.h>

typedef struct joint_object {
    hz_joint handle;
    bool is_retired;
    look style;

    // Copies of what the library holds, loaded when they are wanted.
    hz_joint_def def;
    hz_joint_state state;
    hz_vec2 axis;   // in the world
    hz_space space; // that it was given in
} joint_object;

extern const object_class JOINT_CLASS;

// Calls on_break for the last step's events, and lets go of the joints that are gone.
void tell_of_joints(lua_State *L);

// Body.joints and World:joints().
void push_joints_of_body(lua_State *L, const void *body);
int world_joints(lua_State *L);

#endif
