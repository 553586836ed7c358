#include "model/pursuit.h"

#include "bind/emitter.h"
#include "bind/swarm.h"
#include "stage.h"

// The stage's table of the ids of the bodies that are pursued, by the addresses of their kinds.
static const char QUARRIES = 0;

// Returns whether it is another than before.
static bool note_quarry(lua_State *L, const kind_object *kind, hz_body body) {
    push_stage_table(L, &QUARRIES);
    lua_rawgetp(L, -1, kind);
    bool differs = (uint64_t)lua_tointeger(L, -1) != body.id;
    lua_pushinteger(L, (lua_Integer)body.id);
    lua_rawsetp(L, -3, kind);
    lua_pop(L, 2);
    return differs;
}

hz_body pursue(lua_State *L, kind_object *kind) {
    if (kind->type == KIND_BULLET) {
        fail_with(L, "a kind of bullets cannot be a target");
    }
    kind->is_pursued = true;
    hz_body body = first_of_kind(L, kind);
    note_quarry(L, kind, body);
    return body;
}

// Each pursuer is set by itself, so their order does not matter.
void renew_pursuits(lua_State *L, const kind_object *kind) {
    hz_body body = first_of_kind(L, kind);
    if (!note_quarry(L, kind, body)) {
        return;
    }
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
