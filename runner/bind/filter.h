// What a query looks at.
#ifndef RUNNER_BIND_FILTER_H
#define RUNNER_BIND_FILTER_H

#include "script/values.h"

#include <hazumi/query.h>

typedef struct given_filter {
    hz_filter filter;
    bool is_given;
} given_filter;

extern const value_type FILTER; // given_filter; only given

// Nil takes all. A name or a list of names stands for a filter of those groups.
hz_filter read_filter(lua_State *L, int index, const char *name);

void open_filter(lua_State *L);

#endif
