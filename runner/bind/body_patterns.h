// The members of Body that have to do with patterns.
#ifndef RUNNER_BIND_BODY_PATTERNS_H
#define RUNNER_BIND_BODY_PATTERNS_H

#include "bind/cursor.h"

extern const value_type PATTERN_ORIGIN, PATTERN_ORIGIN_ANGLE; // of an hz_body

int body_play(lua_State *L);

#endif
