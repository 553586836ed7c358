#include "stdlib/environment.h"

#include "game.h"
#include "script/order.h"
#include "stdlib/replace.h"

#include <lualib.h>

void replace_functions(lua_State *L, const char *library, const luaL_Reg *functions) {
    lua_getglobal(L, library);
    for (const luaL_Reg *row = functions; row->name; row++) {
        if (row->func) {
            lua_getfield(L, -1, row->name);
            lua_pushcclosure(L, row->func, 1);
        } else {
            lua_pushnil(L);
        }
        lua_setfield(L, -2, row->name);
    }
    lua_pop(L, 1);
}

// Lua does not check compiled chunks, and a bad one can crash it.
static int load_text(lua_State *L) {
    lua_settop(L, lua_gettop(L) > 3 ? 4 : 3); // an environment of nil differs from none
    lua_pushliteral(L, "t");
    lua_replace(L, 3);
    return call_original(L);
}

// Lua runs a finalizer with its hooks off, in the middle of whatever allocates.
static int set_metatable(lua_State *L) {
    if (lua_istable(L, 2)) {
        lua_pushliteral(L, "__gc");
        if (lua_rawget(L, 2) != LUA_TNIL) {
            luaL_error(
                L, "setmetatable: a game cannot have __gc, since a finalizer runs at no "
                   "repeatable time and outside the limits; use __close, or a call of your own");
        }
        lua_pop(L, 1);
    }
    return call_original(L);
}

// The handler of an error that a hook raised would run with hooks off.
static int handle_within_limits(lua_State *L) {
    if (!game_of(L)->limits.is_broken) {
        lua_pushvalue(L, lua_upvalueindex(1));
        lua_insert(L, 1);
        lua_call(L, lua_gettop(L) - 1, 1);
    }
    return 1;
}

static int call_with_handler(lua_State *L) {
    luaL_checktype(L, 2, LUA_TFUNCTION);
    lua_pushvalue(L, 2);
    lua_pushcclosure(L, handle_within_limits, 1);
    lua_replace(L, 2);
    return call_original(L);
}

// The limit on memory does not bound these two.

static int repeat_string(lua_State *L) {
    size_t length, separator_length;
    luaL_checklstring(L, 1, &length);
    luaL_checkinteger(L, 2);
    luaL_optlstring(L, 3, "", &separator_length);
    if (length + separator_length == 0) {
        lua_settop(L, 1);
        return 1;
    }
    return call_original(L);
}

static int move_items(lua_State *L) {
    lua_Integer first = luaL_checkinteger(L, 2), last = luaL_checkinteger(L, 3);
    charge_steps(L, last > first ? (uint64_t)last - (uint64_t)first : 0);
    return call_original(L);
}

// As a closure, each function of the table on top has a birth number, and so a place among keys.
static void number_functions(lua_State *L) {
    int library = lua_gettop(L);
    for (lua_pushnil(L); next_in_order(L, library); lua_settop(L, library + 1)) {
        if (lua_iscfunction(L, -1) && !lua_getupvalue(L, -1, 1)) {
            lua_pushcclosure(L, lua_tocfunction(L, -1), 1);
            lua_setfield(L, library, lua_tostring(L, library + 1));
        }
    }
}

void open_environment(lua_State *L) {
    static const luaL_Reg LIBRARIES[] = {
        {LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
        {LUA_TABLIBNAME, luaopen_table}, {LUA_STRLIBNAME, luaopen_string},
        {LUA_MATHLIBNAME, luaopen_math}, {LUA_UTF8LIBNAME, luaopen_utf8},
    };
    static const luaL_Reg BASE[] = {
        {"dofile", NULL},
        {"loadfile", NULL},
        {"warn", NULL},
        {"load", load_text},
        {"setmetatable", set_metatable},
        {"xpcall", call_with_handler},
        {0},
    };
    static const luaL_Reg STRING[] = {{"dump", NULL}, {"rep", repeat_string}, {0}};
    static const luaL_Reg TABLE[] = {{"move", move_items}, {0}};
    static const luaL_Reg MATH[] = {{"cosh", NULL}, {"sinh", NULL}, {"tanh", NULL}, {0}}; // of 5.2

    for (size_t i = 0; i < sizeof LIBRARIES / sizeof *LIBRARIES; i++) {
        luaL_requiref(L, LIBRARIES[i].name, LIBRARIES[i].func, 1);
        number_functions(L);
        lua_pop(L, 1);
    }
    replace_functions(L, LUA_GNAME, BASE);
    replace_functions(L, LUA_STRLIBNAME, STRING);
    replace_functions(L, LUA_TABLIBNAME, TABLE);
    replace_functions(L, LUA_MATHLIBNAME, MATH);
    replace_coroutines(L);
    replace_pairs(L);
    replace_require(L);
    replace_sort(L);
    replace_string_searches(L);
}
