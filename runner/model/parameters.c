#include "model/parameters.h"

#include "model/kind.h"
#include "model/recipe.h"
#include "script/order.h"
#include "script/tables.h"

// Tables are copied in this order, which is then theirs as keys.
static const char NAMES_IN_ORDER[] = "#names";

static bool is_a_member(lua_State *L, const object_class *type, const char *name) {
    push_private_table(L, &CLASS_MEMBERS);
    lua_getfield(L, -1, type->name);
    bool found = lua_getfield(L, -1, name) != LUA_TNIL;
    lua_pop(L, 3);
    return found;
}

static void check_name(lua_State *L, const object_class *type, const char *name) {
    if (name[0] == '#') {
        fail_with(L, "the name of a parameter cannot begin with '#', as '%s' does", name);
    }
    if (is_a_member(L, type, name) || is_a_member(L, &KIND_CLASS, name) ||
        is_a_member(L, &RECIPE_CLASS, name)) {
        fail_with(L, "'%s' is a field or a method already; give the parameter another name", name);
    }
}

void declare_parameters(lua_State *L, int kind, const object_class *type) {
    int top = lua_gettop(L), given = top + 1;
    if (push_kept(L, kind, "parameters") != LUA_TNIL) {
        count_named(L, given, "parameters", "a table of values by name");
        int names = given + 1;
        lua_newtable(L);
        for (push_walk(L, given); walk_on(L, -1);) {
            const char *name = lua_tostring(L, -2);
            check_name(L, type, name);
            keep(L, kind, name);
            lua_rawseti(L, names, (lua_Integer)lua_rawlen(L, names) + 1);
        }
        lua_pushvalue(L, names);
        keep(L, kind, NAMES_IN_ORDER);
        push_copy(L, given);
        keep(L, kind, FURTHER_FIELDS);
    }
    lua_settop(L, top);
}

// So that objects do not share a list by accident.
static void copy_if_plain_table(lua_State *L) {
    if (!lua_istable(L, -1)) {
        return;
    }
    if (lua_getmetatable(L, -1)) {
        lua_pop(L, 1);
    } else {
        push_copy(L, -1);
        lua_remove(L, -2);
    }
}

void give_parameters(lua_State *L, int kind, int object, int fields) {
    int top = lua_gettop(L), names = top + 1;
    if (push_kept(L, kind, NAMES_IN_ORDER) == LUA_TTABLE) {
        for (lua_Integer i = 1; lua_rawgeti(L, names, i) != LUA_TNIL; i++, lua_settop(L, names)) {
            const char *name = lua_tostring(L, -1);
            if (fields && lua_getfield(L, fields, name) != LUA_TNIL) {
                lua_pushnil(L);
                lua_setfield(L, fields, name);
            } else {
                push_kept(L, kind, name);
                copy_if_plain_table(L);
            }
            keep(L, object, name);
        }
        push_kept(L, kind, FURTHER_FIELDS);
        keep(L, object, FURTHER_FIELDS);
    }
    lua_settop(L, top);
}
