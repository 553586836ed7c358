// Lists that run through the records of living bodies, oldest first, so that one joins or leaves in
// constant time. A body can be in one of each sort.
#ifndef RUNNER_MODEL_CHAIN_H
#define RUNNER_MODEL_CHAIN_H

#include <lua.h>

struct body_object;

typedef enum chain_sort { OF_A_KIND, OF_A_PARENT, CHAIN_SORTS } chain_sort;

typedef struct chain {
    struct body_object *first, *last;
} chain;

typedef struct chain_link {
    struct body_object *previous, *next;
} chain_link;

void join_chain(chain *list, chain_sort sort, struct body_object *body);
void leave_chain(chain *list, chain_sort sort, struct body_object *body);

void push_chain(lua_State *L, chain list, chain_sort sort); // a new list of its Bodies

#endif
