#include "model/chain.h"

#include "bind/body.h"

void join_chain(chain *list, chain_sort sort, body_object *body) {
    body->life.links[sort] = (chain_link){list->last, NULL};
    *(list->last ? &list->last->life.links[sort].next : &list->first) = body;
    list->last = body;
}

void leave_chain(chain *list, chain_sort sort, body_object *body) {
    chain_link link = body->life.links[sort];
    *(link.previous ? &link.previous->life.links[sort].next : &list->first) = link.next;
    *(link.next ? &link.next->life.links[sort].previous : &list->last) = link.previous;
    body->life.links[sort] = (chain_link){0};
}

void push_chain(lua_State *L, chain list, chain_sort sort) {
    lua_newtable(L);
    lua_Integer count = 0;
    for (const body_object *body = list.first; body; body = body->life.links[sort].next) {
        push_enrolled(L, &BODY_CLASS, body->handle.id);
        lua_rawseti(L, -2, ++count);
    }
}
