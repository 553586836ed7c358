#include "model/placement.h"

#include "model/kind.h"
#include "script/tables.h"

enum { MAX_PARTS = 1000 };

// The form is a list of the Kind and, if there are any, its fields.
int read_placement(lua_State *L) {
    lua_settop(L, 1);
    if (lua_istable(L, 1)) {
        lua_getfield(L, 1, "kind");
        push_copy(L, 1);
        lua_pushnil(L);
        lua_setfield(L, 3, "kind");
    } else {
        lua_pushvalue(L, 1);
        lua_newtable(L);
    }
    read_object(L, 2, "kind", &KIND_CLASS);
    lua_newtable(L);
    lua_pushvalue(L, 2);
    append(L);
    if (!is_empty(L, 3)) {
        check_spawn(L, 2, 3);
        lua_pushvalue(L, 3);
        append(L);
    }
    return 1;
}

void push_placements(lua_State *L, int list, const char *name) {
    int count = read_length(L, list, name, "kinds, or tables with a kind", 1, MAX_PARTS);
    lua_createtable(L, count, 0);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(L, list, i);
        call_in_place(L, read_placement, 1, 1, "%s[%d]", name, i);
        append(L);
    }
}

void place(lua_State *L, int placement, spawn_order order) {
    lua_rawgeti(L, placement, 1);
    order.kind = lua_gettop(L);
    order.fields = lua_rawgeti(L, placement, 2) == LUA_TTABLE ? order.kind + 1 : 0;
    spawn(L, &order);
    lua_replace(L, order.kind);
    lua_settop(L, order.kind);
}
