// The third dimension. The world is flat, and bullets and lasers lie in its plane; an object's z
// sets its size in the picture, and the range in which it meets things.
#ifndef RUNNER_MODEL_DEPTH_H
#define RUNNER_MODEL_DEPTH_H

#include "bind/body.h"

float scale_at(lua_State *L, float depth);

// Works out a body's depth from its own z and its parent's, and all that follows from it.
void update_depth(lua_State *L, body_object *body);

// The same once its track has stepped. It then meets all that lies along the way.
void advance_depth(lua_State *L, body_object *body);

// The groups that the library is to have for a collider of this body.
hz_groups groups_at_depth(lua_State *L, const body_object *body, hz_groups groups);

// Gives a contact the phase that it has in three dimensions. False if there it is none.
bool meets_in_depth(lua_State *L, hz_contact *contact);

#endif
