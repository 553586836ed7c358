#include "script/objects.h"

#include "game.h"

// Two of a stage's lists of pairs: a table of objects, then an id in it.
static const char RETIRED = 0, RETIRED_BEFORE = 0;

static const void *objects_key(const object_class *type) {
    return &type->methods;
}

void push_all_enrolled(lua_State *L, const object_class *type) {
    push_stage_table(L, objects_key(type));
}

void enroll_object(lua_State *L, int index, const object_class *type, uint64_t id) {
    index = lua_absindex(L, index);
    push_all_enrolled(L, type);
    lua_pushvalue(L, index);
    lua_rawseti(L, -2, (lua_Integer)id);
    lua_pop(L, 1);
}

// Leaves the class's table on top, or else nil.
static bool push_enrolled_if_any(lua_State *L, const object_class *type) {
    return lua_rawgetp(L, LUA_REGISTRYINDEX, game_of(L)->stage) == LUA_TTABLE &&
           lua_rawgetp(L, -1, objects_key(type)) == LUA_TTABLE;
}

void *push_enrolled(lua_State *L, const object_class *type, uint64_t id) {
    int top = lua_gettop(L);
    if (push_enrolled_if_any(L, type)) {
        lua_rawgeti(L, -1, (lua_Integer)id);
    }
    lua_copy(L, -1, top + 1);
    lua_settop(L, top + 1);
    return lua_touserdata(L, -1);
}

void *find_object(lua_State *L, const object_class *type, uint64_t id) {
    void *record = push_enrolled(L, type, id);
    lua_pop(L, 1);
    return record;
}

void visit_enrolled(lua_State *L, const object_class *type,
                    void (*visit)(void *record, void *context), void *context) {
    int top = lua_gettop(L);
    if (push_enrolled_if_any(L, type)) {
        for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
            visit(lua_touserdata(L, -1), context);
        }
    }
    lua_settop(L, top);
}

void retire_object(lua_State *L, const object_class *type, uint64_t id) {
    push_stage_table(L, &RETIRED);
    push_all_enrolled(L, type);
    append(L);
    lua_pushinteger(L, (lua_Integer)id);
    append(L);
    lua_pop(L, 1);
}

void release_retired(lua_State *L) {
    push_stage_table(L, &RETIRED_BEFORE);
    int list = lua_gettop(L);
    for (lua_Integer i = 1; lua_rawgeti(L, list, i) == LUA_TTABLE; i += 2) {
        lua_rawgeti(L, list, i + 1);
        lua_pushnil(L);
        lua_rawset(L, -3);
        lua_pop(L, 1);
    }
    lua_settop(L, list - 1);
    push_private_table(L, game_of(L)->stage);
    lua_rawgetp(L, -1, &RETIRED);
    lua_rawsetp(L, -2, &RETIRED_BEFORE);
    lua_pushnil(L);
    lua_rawsetp(L, -2, &RETIRED);
    lua_pop(L, 1);
}
