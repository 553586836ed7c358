// Moves a body as its track says. A track's values are x, y, any further dimensions, and the angle.
#ifndef RUNNER_MODEL_FOLLOWING_H
#define RUNNER_MODEL_FOLLOWING_H

#include "bind/body.h"

enum { AXIS_Z = 2, AXIS_PITCH, AXIS_YAW };

static inline int angle_axis_for(int dimensions) {
    return dimensions == 6 ? 5 : dimensions;
}

hz_pose carried_pose(lua_State *L, const body_object *body); // in the world

// Puts the body where its track says, if it is not there.
void settle_on_track(lua_State *L, body_object *body);

// Steps the track, and gives the body the velocity that takes it there, so that it is swept
// against bullets and drawn between frames as any other.
void aim_along_track(lua_State *L, body_object *body);

// These act on the track if there is one. A position or an angle is in the world, and a speed is
// in the parent's frame.
hz_vec2 own_position(lua_State *L, const body_object *body);
hz_vec2 own_velocity(lua_State *L, const body_object *body);
float own_spin(lua_State *L, const body_object *body);
float own_angle(lua_State *L, const body_object *body);
void set_own_position(lua_State *L, body_object *body, hz_vec2 position);
void set_own_angle(lua_State *L, body_object *body, float angle);
void set_own_velocity(lua_State *L, body_object *body, hz_vec2 velocity);
void set_own_spin(lua_State *L, body_object *body, float spin);

#endif
