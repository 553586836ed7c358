#include "model/ending.h"

#include "bind/world.h"
#include "game.h"
#include "model/attachment.h"
#include "model/census.h"
#include "model/pursuit.h"
#include "model/roster.h"

// One death may bring about the next, down a long line, but Lua nests only 200 calls from C. So
// from this many levels of its stack, handlers are left to clear_away.
enum { DEEPEST_TELLING = 100 };

// The stage's list of its ended Bodies that are still in the world.
static const char ENDED = 0;

void check_not_stepping(lua_State *L) {
    if (game_of(L)->is_stepping) {
        fail_with(L, "the contact hook must not change the world; do this in on_hit or on_contact");
    }
}

// Appends them to the list at `ended`.
// NOLINTNEXTLINE(misc-no-recursion): a line of parts has a limit
static void take_out(lua_State *L, int ended, body_object *body, ending_cause cause) {
    life *its = &body->life;
    body->destroyed = its->is_ending = its->is_untold = true;
    its->cause = cause;
    leave_parent(L, body);
    leave_roster(L, body);
    leave_census(L, body);
    while (its->children.first) {
        take_out(L, ended, its->children.first, cause == BY_HEALTH ? BY_HEALTH : BY_PARENT);
    }
    push_enrolled(L, &BODY_CLASS, body->handle.id);
    lua_rawseti(L, ended, ++game_of(L)->stage->ended_count);
}

static void tell(lua_State *L, int ended, int place) {
    static const char *const CAUSES[] = {"destroy", "health", "lifetime", "edge", "parent"};
    int index = lua_gettop(L) + 1;
    lua_rawgeti(L, ended, place);
    life *its = &((body_object *)lua_touserdata(L, index))->life;
    if (its->is_untold) {
        its->is_untold = false;
        if (its->cause == BY_HEALTH) {
            call_own_handler(L, index, "on_death");
        }
        if (push_kept(L, index, "on_destroy") == LUA_TFUNCTION) {
            lua_pushvalue(L, index);
            lua_pushstring(L, CAUSES[its->cause]);
            lua_call(L, 2, 0);
        }
    }
    lua_settop(L, index - 1);
}

static int push_ended(lua_State *L) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    push_stage_table(L, &ENDED);
    return lua_gettop(L);
}

void end_life(lua_State *L, int index, ending_cause cause) {
    body_object *body = lua_touserdata(L, index);
    if (body->life.is_ending || body->destroyed) {
        return;
    }
    const stage_state *stage = game_of(L)->stage;
    int ended = push_ended(L), first = stage->ended_count + 1;
    take_out(L, ended, body, cause);
    if (!lua_getstack(L, DEEPEST_TELLING, &(lua_Debug){0})) {
        for (int place = first, last = stage->ended_count; place <= last; place++) {
            tell(L, ended, place);
        }
    }
    lua_pop(L, 1);
}

void forget_life(lua_State *L, body_object *body) {
    if (!body->life.is_ending) {
        take_out(L, push_ended(L), body, BY_PARENT);
        lua_pop(L, 1);
    }
    body->life.is_untold = false;
}

void clear_away(lua_State *L) {
    stage_state *stage = game_of(L)->stage;
    int ended = push_ended(L);
    for (int place = 1; place <= stage->ended_count; place++) {
        tell(L, ended, place);
    }
    renew_pursuits(L);
    for (int place = 1; place <= stage->ended_count; place++) {
        lua_rawgeti(L, ended, place);
        hz_body body = ((const body_object *)lua_touserdata(L, -1))->handle;
        if (hz_body_exists(stage->world, body)) {
            remove_body(L, body);
        }
        lua_pop(L, 1);
        lua_pushnil(L);
        lua_rawseti(L, ended, place);
    }
    stage->ended_count = 0;
    lua_pop(L, 1);
}

void end_with_stage(lua_State *L) {
    push_all_enrolled(L, &BODY_CLASS);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        body_object *body = lua_touserdata(L, -1);
        body->destroyed = body->life.is_ending = true;
        body->life.children = (chain){0}; // nothing keeps them any more
    }
    lua_pop(L, 1);
}
