#include "model/census.h"

#include "game.h"

// The stage's table of them, by the addresses of their kinds.
static const char CENSUSES = 0;

census *census_of(lua_State *L, const kind_object *kind) {
    push_stage_table(L, &CENSUSES);
    lua_rawgetp(L, -1, kind);
    census *found = lua_touserdata(L, -1);
    if (!found) {
        found = lua_newuserdatauv(L, sizeof *found, 0);
        *found = (census){0};
        lua_rawsetp(L, -3, kind);
    }
    lua_pop(L, 2);
    return found;
}

hz_body first_of_kind(lua_State *L, const kind_object *kind) {
    const body_object *first = census_of(L, kind)->objects.first;
    return first ? first->handle : (hz_body){0};
}

void join_census(lua_State *L, body_object *body) {
    const kind_object *kind = body->life.kind;
    if (kind) {
        census *its = census_of(L, kind);
        join_chain(&its->objects, OF_A_KIND, body);
        its->count++;
        game_of(L)->stage->has_new_quarry |= kind->is_pursued && its->count == 1;
    }
}

void leave_census(lua_State *L, body_object *body) {
    const kind_object *kind = body->life.kind;
    if (kind) {
        census *its = census_of(L, kind);
        game_of(L)->stage->has_new_quarry |= kind->is_pursued && its->objects.first == body;
        leave_chain(&its->objects, OF_A_KIND, body);
        its->count--;
    }
}
