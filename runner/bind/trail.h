// What afterimages need to remember: where the bodies with a trail have been, and the last picture.
#ifndef RUNNER_BIND_TRAIL_H
#define RUNNER_BIND_TRAIL_H

#include "bind/body.h"
#include "paint/afterimage.h"

extern const field_link TRAIL;      // of a body
extern const value_type AFTERIMAGE; // of the stage in play; it has no C value

// begin_appearance, for a body that has its handle.
void begin_body_appearance(lua_State *L, body_object *body);

// Once a frame, at its end.
void record_trails(lua_State *L);

// Where a body was `age` frames before a moment of the last one. False if that is not remembered.
bool find_past_pose(lua_State *L, hz_body body, int age, float fraction, hz_pose *pose);

// Of the stage in play. NULL while its share is 0.
afterimage *find_afterimage(lua_State *L);

#endif
