#include "script/values.h"

#include <hazumi/api.h>

#include <lauxlib.h>

#include <limits.h>
#include <math.h>
#include <string.h>

double read_double(lua_State *L, int index, const char *name) {
    if (lua_type(L, index) != LUA_TNUMBER) {
        fail_type(L, index, name, "a number");
    }
    double number = lua_tonumber(L, index);
    if (!isfinite(number)) {
        fail_with(L, "%s is %s; give a finite number", name, isnan(number) ? "NaN" : "infinite");
    }
    return number;
}

float read_number(lua_State *L, int index, const char *name) {
    double number = read_double(L, index, name);
    if (fabs(number) > 1e30) {
        fail_with(L, "%s is %f, which is too large", name, number);
    }
    return (float)number;
}

float read_optional_number(lua_State *L, int index, const char *name, float otherwise) {
    return lua_isnoneornil(L, index) ? otherwise : read_number(L, index, name);
}

float read_not_negative(lua_State *L, int index, const char *name) {
    float number = read_number(L, index, name);
    if (number < 0) {
        fail_with(L, "%s is %s; it must not be negative", name, luaL_tolstring(L, index, NULL));
    }
    return number;
}

float read_positive(lua_State *L, int index, const char *name) {
    float number = read_number(L, index, name);
    if (number <= 0) {
        fail_with(L, "%s is %s; it must be above zero", name, luaL_tolstring(L, index, NULL));
    }
    return number;
}

int read_integer(lua_State *L, int index, const char *name, int low, int high) {
    double number = read_double(L, index, name);
    if (number != floor(number)) {
        fail_type(L, index, name, "a whole number");
    }
    if (number < low || number > high) {
        fail_with(L, "%s is %s; it must be at %s %d", name, luaL_tolstring(L, index, NULL),
                  number < low ? "least" : "most", number < low ? low : high);
    }
    return (int)number;
}

const char *read_text(lua_State *L, int index, const char *name) {
    if (lua_type(L, index) != LUA_TSTRING) {
        fail_type(L, index, name, "a string");
    }
    size_t size;
    const char *text = lua_tolstring(L, index, &size);
    if (strlen(text) != size) {
        fail_with(L, "%s cannot hold a zero byte", name);
    }
    return text;
}

const char *read_file_name(lua_State *L, int index, const char *name) {
    const char *path = read_text(L, index, name);
    if (strlen(path) != lua_rawlen(L, index)) {
        fail_with(L, "%s has a zero byte in it; give the name of a file", name);
    }
    return path;
}

int read_choice(lua_State *L, int index, const char *name, const char *const *choices) {
    const char *given = lua_type(L, index) == LUA_TSTRING ? lua_tostring(L, index) : "";
    for (int i = 0; choices[i]; i++) {
        if (strcmp(given, choices[i]) == 0) {
            return i;
        }
    }
    if (lua_isnone(L, index)) {
        lua_settop(L, index);
    }
    lua_pushfstring(L, "\"%s\"", choices[0]);
    for (int i = 1; choices[i]; i++) {
        lua_pushfstring(L, "%s\"%s\"", choices[i + 1] ? ", " : " or ", choices[i]);
        lua_concat(L, 2);
    }
    fail_type(L, index, name, lua_tostring(L, -1));
}

#define READER(function, type, reading)                                                            \
    static void function(lua_State *L, int index, const char *name, void *value) {                 \
        *(type *)value = (reading);                                                                \
    }

READER(take_number, float, read_number(L, index, name))
READER(take_not_negative, float, read_not_negative(L, index, name))
READER(take_positive, float, read_positive(L, index, name))
READER(take_integer, int, read_integer(L, index, name, INT_MIN, INT_MAX))
READER(take_natural, int, read_integer(L, index, name, 0, INT_MAX))
READER(take_count, int, read_integer(L, index, name, 1, INT_MAX))

static void take_boolean(lua_State *L, int index, const char *name, void *value) {
    if (!lua_isboolean(L, index)) {
        fail_type(L, index, name, "true or false");
    }
    *(bool *)value = lua_toboolean(L, index);
}

static void take_function(lua_State *L, int index, const char *name, void *value) {
    (void)value;
    if (!lua_isfunction(L, index) && !lua_isnil(L, index)) {
        fail_type(L, index, name, "a function");
    }
}

void give_number(lua_State *L, const void *value) {
    lua_pushnumber(L, *(const float *)value);
}

void give_integer(lua_State *L, const void *value) {
    lua_pushinteger(L, *(const int *)value);
}

void give_nothing(lua_State *L, const void *value) {
    (void)value;
    lua_pushnil(L);
}

static void push_total(lua_State *L, const void *value) {
    lua_pushinteger(L, (lua_Integer)(*(const uint64_t *)value));
}

static void push_boolean(lua_State *L, const void *value) {
    lua_pushboolean(L, *(const bool *)value);
}

const value_type NUMBER = {sizeof(float), take_number, give_number};
const value_type NOT_NEGATIVE = {sizeof(float), take_not_negative, give_number};
const value_type POSITIVE = {sizeof(float), take_positive, give_number};
const value_type INTEGER = {sizeof(int), take_integer, give_integer};
const value_type NATURAL = {sizeof(int), take_natural, give_integer};
const value_type COUNT = {sizeof(int), take_count, give_integer};
const value_type TOTAL = {sizeof(uint64_t), NULL, push_total};
const value_type BOOLEAN = {sizeof(bool), take_boolean, push_boolean};
const value_type FUNCTION = {0, take_function, NULL};
const value_type ANY_VALUE = {0, NULL, NULL};

static bool is_list(lua_State *L, int index) {
    if (!lua_istable(L, index)) {
        return false;
    }
    lua_Unsigned keys = 0;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        keys++;
    }
    return keys == lua_rawlen(L, index);
}

bool push_listed_name(lua_State *L, int index, const char *name, int position) {
    if (lua_type(L, index) == LUA_TSTRING) {
        if (position == 1) {
            lua_pushvalue(L, index);
        }
        return position == 1;
    }
    if (position == 1 && !is_list(L, index)) {
        fail_type(L, index, name, "a name or a list of names");
    }
    if ((lua_Unsigned)position > lua_rawlen(L, index)) {
        return false;
    }
    if (lua_rawgeti(L, index, position) != LUA_TSTRING) {
        int item = lua_gettop(L);
        fail_type(L, item, lua_pushfstring(L, "%s[%d]", name, position), "a name");
    }
    return true;
}

bool step_to_base(lua_State *L, int depth) {
    enum { DEEPEST_BASE = 100 };
    int type = luaL_getmetafield(L, -1, "__index");
    if (type == LUA_TNIL) {
        return false;
    }
    if (type != LUA_TTABLE || depth > DEEPEST_BASE) {
        fail_with(L, "the __index of a table that is given must be a table, at most %d deep",
                  DEEPEST_BASE);
    }
    lua_remove(L, -2);
    return true;
}

int push_given(lua_State *L, int table, const char *name) {
    if (!lua_getmetatable(L, table)) {
        return lua_getfield(L, table, name);
    }
    lua_copy(L, table < 0 ? table - 1 : table, -1);
    int depth = 0;
    do {
        lua_pushstring(L, name);
        if (lua_rawget(L, -2) != LUA_TNIL) {
            lua_remove(L, -2);
            return lua_type(L, -1);
        }
        lua_pop(L, 1);
    } while (step_to_base(L, ++depth));
    lua_pop(L, 1);
    lua_pushnil(L);
    return LUA_TNIL;
}

int count_named(lua_State *L, int index, const char *name, const char *expected) {
    if (!lua_istable(L, index)) {
        fail_type(L, index, name, expected);
    }
    int count = 0;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1), count++) {
        if (lua_type(L, -2) != LUA_TSTRING) {
            fail_with(L, "%s must be %s, but has a key that is no string", name, expected);
        }
    }
    return count;
}

void append(lua_State *L) {
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

void push_private_table(lua_State *L, const void *key) {
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, key) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushvalue(L, -1);
        lua_rawsetp(L, LUA_REGISTRYINDEX, key);
    }
}
