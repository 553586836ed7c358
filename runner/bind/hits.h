// Telling swarms, lasers and bodies of the hits, grazes and clashes of a step.
#ifndef RUNNER_BIND_HITS_H
#define RUNNER_BIND_HITS_H

#include <lua.h>

// Clashes first, then grazes, then hits, each in the library's order.
void tell_of_bullets(lua_State *L);

#endif
