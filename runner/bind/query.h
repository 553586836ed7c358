// The methods of World that ask what is where.
#ifndef RUNNER_BIND_QUERY_H
#define RUNNER_BIND_QUERY_H

#include "script/class.h"

// Pushes a list of the records that a query has written, each of which begins with its hz_body.
// Returns 1.
int push_answers(lua_State *L, const object_class *type, const void *records, int count,
                 int capacity);

void open_blast(lua_State *L);

int world_overlap_point(lua_State *L);
int world_overlap(lua_State *L);
int world_is_free(lua_State *L);
int world_nearest(lua_State *L);
int world_ray_cast(lua_State *L);
int world_ray_cast_all(lua_State *L);
int world_shape_cast(lua_State *L);
int world_shape_cast_all(lua_State *L);
int world_blast(lua_State *L);
int world_cancel(lua_State *L);

// clang-format off
#define QUERY_METHODS                                                                              \
    {"overlap_point", world_overlap_point}, {"overlap", world_overlap},                            \
    {"is_free", world_is_free},             {"nearest", world_nearest},                            \
    {"ray_cast", world_ray_cast},           {"ray_cast_all", world_ray_cast_all},                  \
    {"shape_cast", world_shape_cast},       {"shape_cast_all", world_shape_cast_all},              \
    {"blast", world_blast},                 {"cancel", world_cancel}
// clang-format on

#endif
