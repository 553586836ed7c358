#include "model/plan.h"

#include "bind/bindings.h"
#include "bind/color.h"
#include "bind/vec2.h"
#include "model/map.h"
#include "model/timeline.h"
#include "script/order.h"
#include "script/tables.h"

#include <math.h>

static const char PLANS = 0;

static const object_class PLAN_CLASS;

void push_plans(lua_State *L) {
    push_private_table(L, &PLANS);
}

const stage_plan *push_plan(lua_State *L, int name) {
    name = lua_absindex(L, name);
    push_plans(L);
    lua_pushvalue(L, name);
    if (lua_rawget(L, -2) == LUA_TNIL) {
        fail_unknown(L, "stage", name, -2);
    }
    lua_remove(L, -2);
    return lua_touserdata(L, -1);
}

void push_destination_of(lua_State *L, int plan, int link) {
    link = lua_absindex(L, link);
    const char *name = read_text(L, link, "the link");
    if (push_kept(L, plan, "links") != LUA_TTABLE) {
        fail_with(L, "unknown link '%s'; this stage has no links", name);
    }
    if (lua_getfield(L, -1, name) == LUA_TNIL) {
        fail_unknown(L, "link", link, -2);
    }
    lua_remove(L, -2);
}

// Takes the table of a stage, and that of all the stages.
static int read_plan(lua_State *L) {
    const stage_plan defaults = {.gravity = {NAN, NAN}, .arena = {{NAN, NAN}, {NAN, NAN}}};
    stage_plan *plan = push_object(L, &PLAN_CLASS, &defaults, 0);
    read_fields(L, 1, &PLAN_CLASS, plan, 3);
    plan->has_background = push_given(L, 1, "background") != LUA_TNIL;
    if (push_kept(L, 3, "links") == LUA_TTABLE) {
        int links = lua_gettop(L), link = links + 2, stage = links + 3;
        for (push_walk(L, links); walk_on(L, -1); lua_settop(L, links + 1)) {
            const char *place = lua_pushfstring(L, "links.%s", lua_tostring(L, link));
            if (push_given(L, 2, read_text(L, stage, place)) == LUA_TNIL) {
                fail_unknown(L, "stage", stage, 2);
            }
        }
    }
    check_timeline_links(L, 3);
    check_map_link(L, 3);
    lua_settop(L, 3);
    return 1;
}

static void take_stages(lua_State *L, int index, const char *name, void *value) {
    (void)value;
    if (count_named(L, index, name, "a table of stages by name") == 0) {
        fail_with(L, "%s is empty; give a stage, or leave it out", name);
    }
    lua_newtable(L);
    int plans = lua_gettop(L);
    for (push_walk(L, index); walk_on(L, -1);) {
        const char *stage = lua_tostring(L, -2);
        lua_pushvalue(L, index);
        call_in_place(L, read_plan, 2, 1, "%s.%s", name, stage);
        ((stage_plan *)lua_touserdata(L, -1))->name = stage;
        lua_rawset(L, plans);
    }
    lua_pop(L, 1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &PLANS);
}

static void take_links(lua_State *L, int index, const char *name, void *value) {
    (void)value;
    count_named(L, index, name, "a table such as { clear = \"two\" }");
    push_copy(L, index);
}

const value_type STAGES = {0, take_stages, NULL};
static const value_type LINKS = {0, take_links, NULL};

static const field FIELDS[] = {
    {"links", GIVEN, &LINKS, 0, NULL},
    {"overlay", GIVEN, &BOOLEAN, offsetof(stage_plan, overlay), NULL},
    {"background", GIVEN, &COLOR, offsetof(stage_plan, background), NULL},
    {"gravity", GIVEN, &VEC2, offsetof(stage_plan, gravity), NULL},
    {"arena", GIVEN, &RECT, offsetof(stage_plan, arena), NULL},
    {"run", GIVEN, &FUNCTION, 0, NULL},
    {"timeline", GIVEN, &TIMELINE, 0, NULL},
    {"map", GIVEN, &MAP, 0, NULL},
    {"on_start", GIVEN, &FUNCTION, 0, NULL},
    {"on_frame", GIVEN, &FUNCTION, 0, NULL},
    {"on_end", GIVEN, &FUNCTION, 0, NULL},
    {0},
};

static const object_class PLAN_CLASS = {"StageDef", sizeof(stage_plan), FIELDS, NULL};

void open_plan(lua_State *L) {
    open_class(L, &PLAN_CLASS);
}
