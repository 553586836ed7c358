// Vectors and rectangles. Lua may give a vector as a Vec2, as {1, 2} or as {x = 1, y = 2}.
#ifndef RUNNER_BIND_VEC2_H
#define RUNNER_BIND_VEC2_H

#include "script/values.h"

#include <hazumi/math.h>

// A Vec2 holds Lua's own numbers, so that what is put in comes out.
typedef struct exact_vec2 {
    double x, y;
} exact_vec2;

int push_vector(lua_State *L, double x, double y);      // returns 1
const exact_vec2 *test_vector(lua_State *L, int index); // NULL for any other value

extern const value_type VEC2; // hz_vec2
extern const value_type RECT; // hz_rect

hz_vec2 read_vec2(lua_State *L, int index, const char *name);
hz_vec2 read_pixel_size(lua_State *L, int index, const char *name, int longest);
hz_rect read_rect(lua_State *L, int index, const char *name);

// A list of from `least` to `most` vectors. The array is left on the stack.
const hz_vec2 *read_points(lua_State *L, int index, int least, int most, int *count);

void give_vec2(lua_State *L, const void *value); // as VEC2 does
void push_vec2(lua_State *L, hz_vec2 vector);
void push_vec2_list(lua_State *L, const hz_vec2 *vectors, int count);

#endif
