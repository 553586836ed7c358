#ifndef RUNNER_BIND_SHAPE_H
#define RUNNER_BIND_SHAPE_H

#include "script/values.h"

#include <hazumi/shape.h>

extern const value_type SHAPE; // hz_shape; HZ_SHAPE_NONE is nil

// A polygon's points are borrowed from the Lua value.
hz_shape read_shape(lua_State *L, int index, const char *name);

// Copies a polygon's points.
void push_shape(lua_State *L, hz_shape shape);

#endif
