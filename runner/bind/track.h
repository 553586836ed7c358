// Tracks.
#ifndef RUNNER_BIND_TRACK_H
#define RUNNER_BIND_TRACK_H

#include <hazumi/track.h>

#include <lua.h>

// Pushes a Track whose last value is an angle, for an object to follow.
hz_track *push_object_track(lua_State *L, int dimensions);

int track_play(lua_State *L);
void push_track_cursors(lua_State *L, const void *self);

#endif
