// What the objects that hold cursors have in common: the method `play` and the field `cursors`.
#ifndef RUNNER_BIND_HOLDERS_H
#define RUNNER_BIND_HOLDERS_H

#include "bind/cursor.h"

// For both, the holder is the first value on the stack: a userdata that can keep values.
int play_pattern(lua_State *L, const cursor_holder *holder, int angle_axis);
void push_cursors(lua_State *L, const cursor_holder *holder);

#endif
