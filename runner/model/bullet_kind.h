// Kinds of bullets. Each has a swarm in every stage that uses it. The ints are places on the stack.
#ifndef RUNNER_MODEL_BULLET_KIND_H
#define RUNNER_MODEL_BULLET_KIND_H

#include "model/spawn.h"

// `fields` has all but the Kind's own.
void declare_bullets(lua_State *L, int kind, int fields);

void push_swarm_of_kind(lua_State *L, int kind); // made if the stage has none
int count_bullets_of(lua_State *L, int kind);
void fit_bullets_to_arena(lua_State *L); // once the stage has another

// Pushes a table of what the kind gives its bullets, with `fields` over it unless that is 0.
void push_bullet_fields(lua_State *L, int kind, int fields);

void check_bullet_fields(lua_State *L, int kind, int fields);
void spawn_bullet(lua_State *L, const spawn_order *order);

#endif
