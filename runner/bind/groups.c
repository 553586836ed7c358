#include "bind/groups.h"

#include "game.h"

#include <string.h>

// The private table holds the names in order, from 1, and each name's place in that order.
static const char NAMES = 0;

static void add_name(lua_State *L, const char *name) {
    lua_pushstring(L, name);
    append(L);
    lua_pushinteger(L, (lua_Integer)lua_rawlen(L, -1));
    lua_setfield(L, -2, name);
}

static void push_names(lua_State *L) {
    push_private_table(L, &NAMES);
    if (lua_rawlen(L, -1) == 0) {
        add_name(L, "default");
    }
}

void push_group_name(lua_State *L, int bit) {
    push_names(L);
    lua_rawgeti(L, -1, bit + 1);
    lua_remove(L, -2);
}

uint64_t group_named(lua_State *L, const char *name) {
    if (strcmp(name, "all") == 0) {
        return HZ_ALL_GROUPS;
    }
    push_names(L);
    lua_getfield(L, -1, name);
    lua_Integer place = lua_tointeger(L, -1);
    lua_pop(L, 1);
    if (place == 0) {
        place = (lua_Integer)lua_rawlen(L, -1) + 1;
        if (place > GROUP_COUNT) {
            fail_with(L, "no room for the group '%s'; a game has at most %d, with \"default\"",
                      name, GROUP_COUNT);
        }
        add_name(L, name);
    }
    lua_pop(L, 1);
    return UINT64_C(1) << (place - 1);
}

static void read_groups(lua_State *L, int index, const char *name, void *value) {
    uint64_t mask = 0;
    for (int i = 1; push_listed_name(L, index, name, i); i++) {
        mask |= group_named(L, lua_tostring(L, -1));
        lua_pop(L, 1);
    }
    *(uint64_t *)value = mask;
}

static void push_groups(lua_State *L, const void *value) {
    uint64_t mask = *(const uint64_t *)value;
    lua_newtable(L);
    if (mask == HZ_ALL_GROUPS) {
        lua_pushliteral(L, "all");
        append(L);
        return;
    }
    for (int bit = 0; bit < GROUP_COUNT; bit++) {
        if (mask >> bit & 1) {
            push_group_name(L, bit);
            append(L);
        }
    }
}

// In the order of the alphabet, since the table's own would hand out different bits from run to
// run.
static uint64_t handled_groups(lua_State *L, int index, const char *name) {
    uint64_t mask = 0;
    for (lua_pushnil(L); next_in_order(L, index); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING) {
            fail_with(L, "the keys of %s must be names of groups", name);
        }
        const char *group = lua_tostring(L, -2);
        int handler = lua_gettop(L);
        if (!lua_isfunction(L, handler)) {
            fail_type(L, handler, lua_pushfstring(L, "%s.%s", name, group), "a function");
        }
        if (strcmp(group, "all") == 0) {
            fail_with(L, "%s cannot have the key 'all'; to handle every group, give a function",
                      name);
        }
        mask |= group_named(L, group);
    }
    return mask;
}

static void read_handler(lua_State *L, int index, const char *name, void *value) {
    uint64_t mask = lua_isfunction(L, index) ? HZ_ALL_GROUPS : 0;
    if (lua_istable(L, index)) {
        mask = handled_groups(L, index, name);
    } else if (!mask && !lua_isnil(L, index)) {
        fail_type(L, index, name, "a function, or a table of functions by group");
    }
    *(uint64_t *)value = mask;
}

const value_type GROUPS = {sizeof(uint64_t), read_groups, push_groups};
const value_type HANDLER = {sizeof(uint64_t), read_handler, NULL};
