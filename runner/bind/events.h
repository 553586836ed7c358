// Calls the handlers of bodies and swarms for what happened in a step.
#ifndef RUNNER_BIND_EVENTS_H
#define RUNNER_BIND_EVENTS_H

#include <lua.h>

#include <stdint.h>

// A handler, and the stack indices of its owner and of its arguments.
typedef struct handler_call {
    const char *name;
    uint64_t groups; // those of the other side that it handles
    int owner, self, other, details;
} handler_call;

void call_handler(lua_State *L, const handler_call *call);

// Contacts first, then sensors and borders, then hits, each in the library's order.
void handle_events(lua_State *L);

#endif
