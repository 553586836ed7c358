#include "model/placement.h"

#include "script/tables.h"

enum { MAX_PARTS = 1000 };

// After the name, which has the file and the line that declared it: no Lua may be running when it
// fails.
#define KIND_UPVALUE lua_upvalueindex(2)
#define FIELDS_UPVALUE lua_upvalueindex(3)

// Takes an order and its parent.
static int spawn_placed(lua_State *L) {
    spawn_order order = *(const spawn_order *)lua_touserdata(L, 1);
    lua_pushvalue(L, KIND_UPVALUE);
    lua_pushvalue(L, FIELDS_UPVALUE);
    order.parent = order.parent ? 2 : 0;
    order.kind = 3;
    order.fields = is_empty(L, 4) ? 0 : 4;
    spawn(L, &order);
    return 0;
}

static void push_placed_name(lua_State *L) {
    lua_Debug caller = {.currentline = -1};
    for (int level = 1; caller.currentline <= 0 && lua_getstack(L, level, &caller); level++) {
        lua_getinfo(L, "Sl", &caller);
    }
    if (caller.currentline > 0) {
        lua_pushfstring(L, "%s:%d: %s", caller.short_src, caller.currentline,
                        lua_tostring(L, NAME_UPVALUE));
    } else {
        lua_pushvalue(L, NAME_UPVALUE);
    }
}

int read_placement(lua_State *L) {
    lua_settop(L, 1);
    if (lua_istable(L, 1)) {
        flatten(L, 1);
        lua_getfield(L, 1, "kind");
        push_copy(L, 1);
        lua_pushnil(L);
        lua_setfield(L, 3, "kind");
    } else {
        lua_pushvalue(L, 1);
        lua_newtable(L);
    }
    read_object(L, 2, "kind", &KIND_CLASS);
    if (!is_empty(L, 3)) {
        check_spawn(L, 2, 3);
    }
    push_placed_name(L);
    lua_insert(L, 2);
    lua_pushcclosure(L, spawn_placed, 3);
    return 1;
}

bool is_placement(lua_State *L, int index) {
    return lua_tocfunction(L, index) == spawn_placed;
}

kind_type placed_type(lua_State *L, int placement) {
    int top = lua_gettop(L);
    placement = lua_absindex(L, placement);
    lua_getupvalue(L, placement, 2);
    lua_getupvalue(L, placement, 3);
    int type = ((const kind_object *)lua_touserdata(L, top + 1))->type;
    if (lua_getfield(L, top + 2, "type") != LUA_TNIL) {
        KIND_TYPE_VALUE.read(L, top + 3, "type", &type);
    }
    lua_settop(L, top);
    return (kind_type)type;
}

void push_parts(lua_State *L, int list, const char *name) {
    int count = read_length(L, list, name, "kinds, or tables with a kind", 1, MAX_PARTS);
    lua_createtable(L, count, 0);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(L, list, i);
        call_in_place(L, read_placement, 1, 1, "%s[%d]", name, i);
        kind_type type = placed_type(L, -1);
        if (type != KIND_ACTOR && type != KIND_KINEMATIC) {
            fail_with(L, "%s[%d] must be an actor or kinematic; %s", name, i,
                      type == KIND_BULLET ? "a script can fire bullets from it"
                                          : "a joint can tie a rigid body on");
        }
        append(L);
    }
}

void place(lua_State *L, int placement, spawn_order order) {
    lua_pushvalue(L, placement);
    lua_pushlightuserdata(L, &order);
    lua_pushvalue(L, order.parent ? order.parent : placement);
    lua_call(L, 2, 0);
}
