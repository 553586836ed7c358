// The members of bodies, bullets and volleys that have to do with patterns.
#ifndef RUNNER_BIND_PLAYING_H
#define RUNNER_BIND_PLAYING_H

#include "script/values.h"

#include <hazumi/hazumi.h>

extern const value_type PATTERN_ORIGIN, PATTERN_ORIGIN_ANGLE; // of a whole body_object

int body_play(lua_State *L);
void push_body_cursors(lua_State *L, const void *self);

// The cursors that bullets are fired with. They last as long as the stack that they were read on.
typedef struct given_cursors {
    const hz_cursor *items;
    int count;
} given_cursors;

extern const value_type BULLET_CURSORS; // reads given_cursors, and pushes those of the Bullet

// Sets them on a swarm's last `count` bullets. With none, that checks them.
void give_cursors(lua_State *L, hz_swarm swarm, int count, given_cursors given);

int bullet_play(lua_State *L);

#endif
