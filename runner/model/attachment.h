// Gives a track to the objects that need one: those that are attached to another, whose track is in
// that one's frame, and those with more than two dimensions.
#ifndef RUNNER_MODEL_ATTACHMENT_H
#define RUNNER_MODEL_ATTACHMENT_H

#include "bind/body.h"

// Fails unless a body with this record could follow a track.
void check_can_follow(lua_State *L, const body_object *body);

// For a new Body, whose def gives its pose and its speeds on the track.
void start_on_track(lua_State *L, int index);

const body_object *root_of(const body_object *body); // the one in its line that has no parent

// Takes a body off its parent, if it has one, and leaves it where it is.
void leave_parent(lua_State *L, body_object *body);

#endif
