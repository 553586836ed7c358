#include "bind/filter.h"

#include "bind/body.h"

// To the library, no groups and no types mean all.
static void refuse_none(lua_State *L, const char *name, bool is_none) {
    if (is_none) {
        fail_with(L, "%s is an empty list, so nothing could be found; leave it out to take all",
                  name);
    }
}

static void take_some_groups(lua_State *L, int index, const char *name, void *value) {
    GROUPS.read(L, index, name, value);
    refuse_none(L, name, *(uint64_t *)value == 0);
}

static void take_types(lua_State *L, int index, const char *name, void *value) {
    static const char *const NAMES[] = {"dynamic", "kinematic", "static", NULL};
    unsigned types = 0;
    for (int i = 1; push_listed_name(L, index, name, i); i++) {
        types |= 1u << read_choice(L, lua_gettop(L), name, NAMES);
        lua_pop(L, 1);
    }
    refuse_none(L, name, types == 0);
    *(unsigned *)value = types;
}

static const value_type SOME_GROUPS = {sizeof(uint64_t), take_some_groups, give_nothing};
static const value_type TYPES = {sizeof(unsigned), take_types, give_nothing};

static const field FILTER_FIELDS[] = {
    {"group", GIVEN, &SOME_GROUPS, offsetof(hz_filter, groups), NULL},
    {"passes_through", GIVEN, &GROUPS, offsetof(hz_filter, passes_through), NULL},
    {"type", GIVEN, &TYPES, offsetof(hz_filter, types), NULL},
    {"ignore", GIVEN, &BODY, offsetof(hz_filter, ignore), NULL},
    {"sensors", GIVEN, &BOOLEAN, offsetof(hz_filter, sensors), NULL},
    {"from_outside", GIVEN, &BOOLEAN, offsetof(hz_filter, from_outside), NULL},
    {0},
};

static const object_class FILTER_CLASS = {"FilterDef", sizeof(hz_filter), FILTER_FIELDS, NULL};

hz_filter read_filter(lua_State *L, int index, const char *name) {
    hz_filter filter = {0};
    if (lua_type(L, index) == LUA_TSTRING || (lua_istable(L, index) && lua_rawlen(L, index) > 0)) {
        GROUPS.read(L, index, name, &filter.groups);
    } else if (lua_istable(L, index)) {
        int top = lua_gettop(L);
        read_fields(L, index, &FILTER_CLASS, &filter, 0);
        lua_settop(L, top);
    } else if (!lua_isnoneornil(L, index)) {
        fail_type(L, index, name, "a group, a list of groups or a table of fields");
    }
    return filter;
}

static void take_filter(lua_State *L, int index, const char *name, void *value) {
    *(given_filter *)value = (given_filter){read_filter(L, index, name), true};
}

const value_type FILTER = {sizeof(given_filter), take_filter, give_nothing};

void open_filter(lua_State *L) {
    open_class(L, &FILTER_CLASS);
}
