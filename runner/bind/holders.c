// A holder keeps its Cursors in a table under "cursors", by their places counted from 1.
#include "bind/holders.h"

enum { OWNER = 1 };

// Returns where the table is.
static int push_kept_cursors(lua_State *L) {
    if (push_kept(L, OWNER, "cursors") == LUA_TNIL) {
        lua_pop(L, 1);
        lua_createtable(L, HZ_MAX_CURSORS, 0);
        lua_pushvalue(L, -1);
        keep(L, OWNER, "cursors");
    }
    return lua_gettop(L);
}

static hz_cursor cursor_at(lua_State *L, const cursor_holder *holder, int place) {
    hz_cursor cursor = holder->get(L, lua_touserdata(L, OWNER), place);
    check_library(L);
    return cursor;
}

// A free place, or else that of a cursor which has stopped.
static int find_place(lua_State *L, const cursor_holder *holder) {
    int stopped = -1;
    for (int place = 0; place < HZ_MAX_CURSORS; place++) {
        hz_cursor cursor = cursor_at(L, holder, place);
        if (!cursor.pattern) {
            return place;
        }
        stopped = stopped < 0 && cursor.finished && cursor.ending == HZ_END_STOP ? place : stopped;
    }
    if (stopped < 0) {
        fail_with(L, "an object plays at most %d patterns at once; remove or switch a cursor",
                  HZ_MAX_CURSORS);
    }
    return stopped;
}

// Ties the Cursor on top of the stack to a place.
static void take_in(lua_State *L, const cursor_holder *holder, int cursors, int place) {
    cursor_object *cursor = lua_touserdata(L, -1);
    cursor->holder = holder;
    cursor->owner = lua_touserdata(L, OWNER);
    cursor->place = place;
    lua_pushvalue(L, OWNER);
    keep(L, lua_gettop(L) - 1, "owner");
    lua_pushvalue(L, -1);
    lua_rawseti(L, cursors, place + 1);
}

// Pushes the Cursor that is tied to a place, or nothing.
static bool push_tied(lua_State *L, int cursors, int place) {
    bool is_tied = lua_rawgeti(L, cursors, place + 1) != LUA_TNIL &&
                   ((const cursor_object *)lua_touserdata(L, -1))->holder;
    lua_pop(L, is_tied ? 0 : 1);
    return is_tied;
}

int play_pattern(lua_State *L, const cursor_holder *holder, int angle_axis) {
    lua_settop(L, 2);
    int cursors = push_kept_cursors(L);
    hz_cursor cursor = read_cursor(L, 2, angle_axis);
    int place = find_place(L, holder);
    hz_cursor old = cursor_at(L, holder, place);
    holder->set(L, lua_touserdata(L, OWNER), place, &cursor);
    check_library(L);
    if (push_tied(L, cursors, place)) {
        set_cursor_free(L, lua_gettop(L), old);
        lua_pop(L, 1);
    }
    take_in(L, holder, cursors, place);
    return 1;
}

// A cursor that was not made by `play` gets its Cursor here, and its pattern when that is loaded.
void push_cursors(lua_State *L, const cursor_holder *holder) {
    int cursors = push_kept_cursors(L);
    lua_newtable(L);
    for (int place = 0; place < HZ_MAX_CURSORS; place++) {
        if (cursor_at(L, holder, place).pattern) {
            if (!push_tied(L, cursors, place)) {
                push_object(L, &CURSOR_CLASS, &(cursor_object){0}, 0);
                take_in(L, holder, cursors, place);
            }
            append(L);
        }
    }
}
