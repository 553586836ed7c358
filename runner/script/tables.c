#include "script/tables.h"

#include <stdarg.h>
#include <string.h>

void copy_items(lua_State *L, int from, int to) {
    from = lua_absindex(L, from);
    to = lua_absindex(L, to);
    for (lua_pushnil(L); lua_next(L, from);) {
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
        lua_rawset(L, to);
    }
}

int push_copy(lua_State *L, int table) {
    table = lua_absindex(L, table);
    lua_newtable(L);
    copy_items(L, table, -1);
    return lua_gettop(L);
}

// Names such as __index are the workings of a class, and not its fields.
static void add_missing_fields(lua_State *L, int from, int to) {
    for (lua_pushnil(L); lua_next(L, from); lua_settop(L, from + 1)) {
        if (lua_type(L, -2) != LUA_TSTRING || strncmp(lua_tostring(L, -2), "__", 2) != 0) {
            lua_pushvalue(L, -2);
            if (lua_rawget(L, to) == LUA_TNIL) {
                lua_copy(L, from + 1, -1);
                lua_insert(L, -2);
                lua_rawset(L, to);
            }
        }
    }
}

void flatten(lua_State *L, int table) {
    if (!lua_istable(L, table) || !lua_getmetatable(L, table)) {
        return;
    }
    int flat = lua_gettop(L);
    lua_newtable(L);
    lua_replace(L, flat);
    lua_pushvalue(L, table);
    int depth = 0;
    do {
        add_missing_fields(L, flat + 1, flat);
    } while (step_to_base(L, ++depth));
    lua_pop(L, 1);
    lua_replace(L, table);
}

bool is_empty(lua_State *L, int table) {
    table = lua_absindex(L, table);
    lua_pushnil(L);
    bool has_item = lua_next(L, table);
    lua_pop(L, has_item ? 2 : 0);
    return !has_item;
}

static bool has_key(lua_State *L, int table, int key) {
    lua_pushvalue(L, key);
    bool found = lua_rawget(L, table) != LUA_TNIL;
    lua_pop(L, 1);
    return found;
}

int push_share(lua_State *L, int table, const object_class *type) {
    lua_newtable(L);
    int share = lua_gettop(L), given = share + 1, key = share + 2;
    push_given_fields(L, type);
    for (lua_pushnil(L); lua_next(L, table); lua_settop(L, key)) {
        if (has_key(L, given, key)) {
            lua_pushvalue(L, key);
            lua_insert(L, -2);
            lua_rawset(L, share);
            lua_pushvalue(L, key);
            lua_pushnil(L);
            lua_rawset(L, table);
        }
    }
    lua_settop(L, share);
    return share;
}

void refuse_unknown(lua_State *L, int table, const object_class *const *types, int others) {
    int top = lua_gettop(L);
    for (; *types; types++) {
        push_given_fields(L, *types);
    }
    if (others) {
        lua_pushvalue(L, others);
    }
    int key = lua_gettop(L) + 1;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        int set = top + 1;
        while (set < key && !has_key(L, set, key)) {
            set++;
        }
        if (set == key) {
            lua_newtable(L);
            for (set = top + 1; set < key; set++) {
                copy_items(L, set, -1);
            }
            fail_first_unknown(L, "field", table, -1,
                               "; declare fields of your own in a kind's parameters");
        }
    }
    lua_settop(L, top);
}

void *push_clone(lua_State *L, int index, const object_class *type) {
    index = lua_absindex(L, index);
    void *clone = push_object(L, type, lua_touserdata(L, index), 0);
    if (lua_getiuservalue(L, index, 1) == LUA_TTABLE) {
        push_copy(L, -1);
        lua_setiuservalue(L, -3, 1);
    }
    lua_pop(L, 1);
    return clone;
}

void call_in_place(lua_State *L, lua_CFunction function, int argument_count, int result_count,
                   const char *place, ...) {
    const char *caller = lua_tostring(L, NAME_UPVALUE);
    lua_pushfstring(L, "%s%s", caller ? caller : "", caller ? ": " : "");
    va_list values;
    va_start(values, place);
    lua_pushvfstring(L, place, values);
    va_end(values);
    lua_concat(L, 2);
    lua_pushcclosure(L, function, 1);
    lua_insert(L, -1 - argument_count);
    lua_call(L, argument_count, result_count);
}
