// Telling swarms, lasers and bodies of the hits, grazes and clashes of a step.
#ifndef RUNNER_BIND_HITS_H
#define RUNNER_BIND_HITS_H

#include <hazumi/handles.h>

#include <lua.h>

// Clashes first, then grazes, then hits, each in the library's order.
void tell_of_bullets(lua_State *L);

// Within a handler, keeps the rest of them from hearing of a bullet.
void silence_bullet(lua_State *L, hz_swarm swarm, int index);
void forget_silenced_bullets(lua_State *L); // once the handlers are over

#endif
