// The living objects of each kind in the stage in play.
#ifndef RUNNER_MODEL_CENSUS_H
#define RUNNER_MODEL_CENSUS_H

#include "model/kind.h"

typedef struct census {
    chain objects;
    int count;
} census;

census *census_of(lua_State *L, const kind_object *kind);     // lasts as long as the stage
hz_body first_of_kind(lua_State *L, const kind_object *kind); // the oldest, or none

// These pass over a body of no kind.
void join_census(lua_State *L, body_object *body);
void leave_census(lua_State *L, body_object *body);

#endif
