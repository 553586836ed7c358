// `pairs` and `next`, in the order of script/order.h.
#include "script/order.h"
#include "stdlib/replace.h"

#include <lualib.h>

enum { TABLE = 1, KEY, WALK }; // on the stack

// The upvalues of `next`: the walk that it is making of each table, and a metatable that makes a
// walk's list of keys weak.
#define WALKS lua_upvalueindex(1)
#define WEAK_VALUES lua_upvalueindex(2)

// Pops the table's new walk, or nil.
static void keep_walk(lua_State *L) {
    lua_pushvalue(L, TABLE);
    lua_insert(L, -2);
    lua_rawset(L, WALKS);
}

// Within a list, the next key needs no search.
static bool push_next_of_list(lua_State *L) {
    lua_Integer last = lua_isinteger(L, KEY) ? lua_tointeger(L, KEY) : 0;
    if (!lua_isnil(L, KEY) && (last <= 0 || last == LUA_MAXINTEGER)) {
        return false;
    }
    lua_pushinteger(L, last + 1);
    if (lua_rawgeti(L, TABLE, last + 1) != LUA_TNIL) {
        return true;
    }
    lua_pop(L, 2);
    return false;
}

static bool push_first_pair(lua_State *L) {
    lua_pushnil(L);
    keep_walk(L);
    return push_next_of_list(L) || next_in_order(L, TABLE);
}

// A walk goes on for as long as each call gives the key that the last one got.
static bool push_later_pair(lua_State *L) {
    lua_pushvalue(L, TABLE);
    lua_rawget(L, WALKS);
    if (!walk_stands_at(L, WALK, KEY)) {
        if (push_next_of_list(L)) {
            return true;
        }
        push_walk_after(L, TABLE, KEY, WEAK_VALUES);
        lua_copy(L, -1, WALK);
        keep_walk(L);
    }
    if (walk_on(L, WALK)) {
        return true;
    }
    lua_pushnil(L);
    keep_walk(L);
    return false;
}

static int next(lua_State *L) {
    luaL_checktype(L, TABLE, LUA_TTABLE);
    lua_settop(L, KEY);
    if (lua_isnil(L, KEY) ? push_first_pair(L) : push_later_pair(L)) {
        return 2;
    }
    lua_pushnil(L);
    return 1;
}

static int pairs(lua_State *L) {
    if (lua_gettop(L) > 0 && luaL_getmetafield(L, TABLE, "__pairs") != LUA_TNIL) {
        return call_original(L);
    }
    luaL_checktype(L, TABLE, LUA_TTABLE);
    push_iterator(L, TABLE);
    lua_pushvalue(L, TABLE);
    lua_pushnil(L);
    return 3;
}

static void push_weak_metatable(lua_State *L, const char *mode) {
    lua_newtable(L);
    lua_pushstring(L, mode);
    lua_setfield(L, -2, "__mode");
}

void replace_pairs(lua_State *L) {
    replace_functions(L, LUA_GNAME, (const luaL_Reg[]){{"pairs", pairs}, {0}});
    lua_newtable(L);
    push_weak_metatable(L, "k");
    lua_setmetatable(L, -2);
    push_weak_metatable(L, "v");
    lua_pushcclosure(L, next, 2);
    lua_setglobal(L, "next");
}
