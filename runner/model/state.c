#include "model/state.h"

#include "bind/bindings.h"
#include "bind/vec2.h"
#include "digest.h"
#include "script/tables.h"

#include <string.h>

// Tables that lie deeper are left out of the hash, which also ends any cycle.
enum { HASHED_DEPTH = 3 };

// The registry holds the table `hz`, and the string "state".
static const char THE_HZ = 0, ITS_KEY = 0;

void push_state(lua_State *L) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, &THE_HZ);
    lua_rawgetp(L, LUA_REGISTRYINDEX, &ITS_KEY);
    lua_rawget(L, -2);
    lua_remove(L, -2);
}

// For a key that has no value now. The second upvalue has the declared ones.
static int check_declared(lua_State *L) {
    bool assigns = lua_gettop(L) == 3;
    lua_pushvalue(L, 2);
    if (lua_rawget(L, lua_upvalueindex(2)) == LUA_TNIL) {
        fail_unknown(L, "field", 2, lua_upvalueindex(2));
    }
    if (assigns) {
        lua_settop(L, 3);
        lua_rawset(L, 1);
    }
    return 0;
}

bool push_declared_state(lua_State *L) {
    push_state(L);
    return luaL_getmetafield(L, -1, "__index") != LUA_TNIL &&
           lua_tocfunction(L, -1) == check_declared && lua_getupvalue(L, -1, 2);
}

static void take_state(lua_State *L, int index, const char *name, void *value) {
    (void)value;
    count_named(L, index, name, "a table of values by name");
    push_state(L);
    if (!lua_istable(L, -1)) {
        fail_with(L, "hz.state has been replaced, so %s has nowhere to go", name);
    }
    copy_items(L, index, -1);
    lua_newtable(L);
    lua_pushliteral(L, "hz.state");
    push_copy(L, -3);
    lua_pushcclosure(L, check_declared, 2);
    lua_pushvalue(L, -1);
    lua_setfield(L, -3, "__index");
    lua_setfield(L, -2, "__newindex");
    lua_setmetatable(L, -2);
}

const value_type STATE = {0, take_state, NULL};

static uint64_t bits_of(double number) {
    uint64_t bits;
    number = number == number ? number : 0; // machines differ in the bits of a NaN
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

// A table's items are added up, so their order does not matter.
// NOLINTNEXTLINE(misc-no-recursion): at most HASHED_DEPTH deep
static uint64_t hash_value(lua_State *L, int index, int depth) {
    int type = lua_type(L, index);
    const exact_vec2 *vector = type == LUA_TUSERDATA ? test_vector(L, index) : NULL;
    uint64_t bits = 0;
    if (lua_isinteger(L, index)) {
        bits = (uint64_t)lua_tointeger(L, index);
    } else if (type == LUA_TNUMBER) {
        bits = bits_of(lua_tonumber(L, index));
    } else if (vector) {
        bits = mix_hash(mix_hash(0, bits_of(vector->x)), bits_of(vector->y));
    } else if (type == LUA_TSTRING) {
        bits = digest_bytes(EMPTY_DIGEST, lua_tostring(L, index), lua_rawlen(L, index));
    } else if (type == LUA_TBOOLEAN) {
        bits = (uint64_t)lua_toboolean(L, index);
    } else if (type == LUA_TTABLE && depth > 0 && lua_checkstack(L, LUA_MINSTACK)) {
        for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
            int item = lua_gettop(L);
            bits += mix_hash(hash_value(L, item - 1, 0), hash_value(L, item, depth - 1));
        }
    }
    return mix_hash((uint64_t)type + 1, bits);
}

uint64_t hash_state(lua_State *L) {
    push_state(L);
    uint64_t hash = hash_value(L, lua_gettop(L), HASHED_DEPTH);
    lua_pop(L, 1);
    return hash;
}

void open_state(lua_State *L) {
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &THE_HZ);
    lua_pushliteral(L, "state");
    lua_rawsetp(L, LUA_REGISTRYINDEX, &ITS_KEY);
    lua_newtable(L);
    lua_setfield(L, -2, "state");
}
