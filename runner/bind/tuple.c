#include "bind/tuple.h"

#include "bind/vec2.h"

#include <math.h>

int read_length(lua_State *L, int index, const char *name, const char *items, int low, int high) {
    if (!lua_istable(L, index)) {
        fail_type(L, index, name, lua_pushfstring(L, "a list of %s", items));
    }
    lua_Integer length = (lua_Integer)lua_rawlen(L, index);
    if (length < low || length > high) {
        fail_with(L, "%s must have from %d to %d %s, not %I", name, low, high, items, length);
    }
    return (int)length;
}

tuple read_tuple(lua_State *L, int index, const char *name) {
    if (lua_type(L, index) == LUA_TNUMBER) {
        return (tuple){1, {read_number(L, index, name)}};
    }
    if (!lua_istable(L, index) || lua_rawlen(L, index) == 0) {
        hz_vec2 vector = read_vec2(L, index, name);
        return (tuple){2, {vector.x, vector.y}};
    }
    tuple numbers = {.count = read_length(L, index, name, "numbers", 1, HZ_MAX_DIMENSIONS)};
    for (int i = 0; i < numbers.count; i++) {
        bool is_number = lua_rawgeti(L, index, i + 1) == LUA_TNUMBER;
        int item = lua_gettop(L);
        bool is_plain = is_number && fabs(lua_tonumber(L, item)) <= (double)HZ_MAX_MAGNITUDE;
        numbers.values[i] =
            read_number(L, item, is_plain ? name : lua_pushfstring(L, "%s[%d]", name, i + 1));
        lua_settop(L, item - 1);
    }
    return numbers;
}

void push_tuple(lua_State *L, const tuple *numbers) {
    if (numbers->count == 1) {
        lua_pushnumber(L, numbers->values[0]);
    } else if (numbers->count == 2) {
        push_vec2(L, (hz_vec2){numbers->values[0], numbers->values[1]});
    } else {
        lua_createtable(L, numbers->count, 0);
        for (int i = 0; i < numbers->count; i++) {
            lua_pushnumber(L, numbers->values[i]);
            append(L);
        }
    }
}

static void take_tuple(lua_State *L, int index, const char *name, void *value) {
    *(tuple *)value = read_tuple(L, index, name);
}

static void give_tuple(lua_State *L, const void *value) {
    push_tuple(L, value);
}

const value_type TUPLE = {sizeof(tuple), take_tuple, give_tuple};
