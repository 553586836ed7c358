// Cursors: on their own, or held by a track, a body or anything else that plays patterns.
#ifndef RUNNER_BIND_CURSOR_H
#define RUNNER_BIND_CURSOR_H

#include "script/class.h"

#include <hazumi/pattern.h>

// A class whose objects hold cursors. `owner` is an object's record. Both functions leave a
// failure where the library would, or raise it; `set` takes NULL to remove.
typedef struct cursor_holder {
    const object_class *type;
    int capacity; // at most HZ_MAX_CURSORS
    bool has_angle;
    hz_cursor (*get)(lua_State *L, void *owner, int index);
    void (*set)(lua_State *L, void *owner, int index, const hz_cursor *cursor);
} cursor_holder;

// The method `play` of a holder.
int play_pattern(lua_State *L, const cursor_holder *holder);

// The COMPUTED field `cursors` of a holder.
void push_cursors(lua_State *L, const void *self);

// Reads a table of a cursor's fields, and pushes the Cursor, which keeps the result's pattern.
hz_cursor read_cursor(lua_State *L, int table, bool has_angle);

#endif
