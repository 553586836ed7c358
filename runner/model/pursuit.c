#include "model/pursuit.h"

#include "bind/emitter.h"
#include "bind/swarm.h"
#include "game.h"
#include "model/census.h"

// The stage's table of the ids of the bodies that are pursued, by the addresses of their kinds.
static const char QUARRIES = 0;

hz_body pursue(lua_State *L, kind_object *kind) {
    if (kind->type == KIND_BULLET) {
        fail_with(L, "a kind of bullets cannot be a target");
    }
    kind->is_pursued = true;
    hz_body body = first_of_kind(L, kind);
    push_stage_table(L, &QUARRIES);
    if (lua_rawgetp(L, -1, kind) == LUA_TNIL) {
        lua_pushinteger(L, (lua_Integer)body.id);
        lua_rawsetp(L, -3, kind);
    } else if (lua_tointeger(L, -1) != (lua_Integer)body.id) {
        lua_pushboolean(L, false); // its pursuers differ, until they are renewed
        lua_rawsetp(L, -3, kind);
        game_of(L)->stage->has_new_quarry = true;
    }
    lua_pop(L, 2);
    return body;
}

static void retarget(lua_State *L, const kind_object *kind, hz_body body) {
    push_all_enrolled(L, &EMITTER_CLASS);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        retarget_emitter(L, lua_touserdata(L, -1), kind, body);
    }
    push_all_enrolled(L, &SWARM_CLASS);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        retarget_homing(L, lua_touserdata(L, -1), kind, body);
    }
    lua_pop(L, 2);
}

// Each pursuer is set by itself, so no order matters.
void renew_pursuits(lua_State *L) {
    stage_state *stage = game_of(L)->stage;
    if (!stage->has_new_quarry) {
        return;
    }
    stage->has_new_quarry = false;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    push_stage_table(L, &QUARRIES);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        const kind_object *kind = lua_touserdata(L, -2);
        hz_body body = first_of_kind(L, kind);
        if (!lua_isinteger(L, -1) || lua_tointeger(L, -1) != (lua_Integer)body.id) {
            lua_pushinteger(L, (lua_Integer)body.id);
            lua_rawsetp(L, -4, kind);
            retarget(L, kind, body);
        }
    }
    lua_pop(L, 1);
}
