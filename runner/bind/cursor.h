// Cursors: on their own, or held by a track, a body or a bullet.
#ifndef RUNNER_BIND_CURSOR_H
#define RUNNER_BIND_CURSOR_H

#include "script/class.h"

#include <hazumi/pattern.h>

// A kind of object that holds cursors. `owner` is its record. Both functions leave a failure where
// the library would, or raise it; `set` takes NULL to remove.
typedef struct cursor_holder {
    hz_cursor (*get)(lua_State *L, void *owner, int place);
    void (*set)(lua_State *L, void *owner, int place, const hz_cursor *cursor);
} cursor_holder;

typedef struct cursor_object {
    hz_cursor cursor; // a copy, loaded when it is wanted
    hz_cursor own;    // the original while it has no holder. Its pattern is the one that it keeps
    const cursor_holder *holder;
    void *owner; // which the Cursor keeps alive
    int place;
} cursor_object;

extern const object_class CURSOR_CLASS;
extern const value_type CURSOR_ENDING, CURSOR_MIRROR; // int, unsigned

enum { NO_ANGLE = -1 }; // as the axis of the angle, of what has none

// Reads a table of a cursor's fields, and pushes the Cursor, which keeps the result's pattern.
hz_cursor read_cursor(lua_State *L, int table, int angle_axis);

// The Cursor at `index` has left its holder in this state, and is on its own from now on.
void set_cursor_free(lua_State *L, int index, hz_cursor state);

#endif
