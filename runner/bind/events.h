// Calls the handlers of bodies and swarms for what happened in a step.
#ifndef RUNNER_BIND_EVENTS_H
#define RUNNER_BIND_EVENTS_H

#include <lua.h>

// Contacts first, then hits, each in the library's order.
void handle_events(lua_State *L);

#endif
