#include "loop/summary.h"

#include "model/state.h"
#include "script/report.h"

#include <lauxlib.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_TABLE = 3 }; // which also ends any cycle
enum { LINES = 1 };         // where the list of them is on the stack

// Converts a copy, since lua_next needs its key as it is.
static const char *push_as_text(lua_State *L, int index) {
    if (lua_isboolean(L, index)) {
        return lua_pushstring(L, lua_toboolean(L, index) ? "true" : "false");
    }
    lua_pushvalue(L, index);
    return lua_tostring(L, -1);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_TABLE
static void list_values(lua_State *L, int table, const char *path, int depth) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int key = lua_gettop(L) + 1, value = key + 1;
    for (lua_pushnil(L); lua_next(L, table); lua_settop(L, key)) {
        if (!lua_isstring(L, key)) {
            continue;
        }
        const char *name = lua_pushfstring(L, "%s.%s", path, push_as_text(L, key));
        if (lua_istable(L, value) && depth < DEEPEST_TABLE) {
            list_values(L, value, name, depth + 1);
        } else if (lua_isstring(L, value) || lua_isboolean(L, value)) {
            lua_pushfstring(L, "%s=%s", name, push_as_text(L, value));
            lua_rawseti(L, LINES, (lua_Integer)lua_rawlen(L, LINES) + 1);
        }
    }
}

static int compare_lines(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void print_on_one_line(const char *text) {
    for (; *text; text++) {
        if (*text == '\n' || *text == '\\') {
            putchar('\\');
        }
        putchar(*text == '\n' ? 'n' : *text);
    }
    putchar('\n');
}

static int print_state(lua_State *L) {
    lua_newtable(L);
    push_state(L);
    if (lua_istable(L, -1)) {
        list_values(L, lua_gettop(L), "state", 1);
    }
    size_t count = lua_rawlen(L, LINES);
    const char **lines = lua_newuserdatauv(L, count * sizeof *lines, 0);
    for (size_t i = 0; i < count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, LINES, (lua_Integer)i + 1);
        lines[i] = lua_tostring(L, -1);
    }
    qsort(lines, count, sizeof *lines, compare_lines);
    for (size_t i = 0; i < count; i++) {
        print_on_one_line(lines[i]);
    }
    return 0;
}

bool print_summary(game_state *game) {
    printf("frame=%" PRId64 "\n", game->frame);
    if (game->stage->name) {
        (void)fputs("stage=", stdout);
        print_on_one_line(game->stage->name);
        printf("stage_frame=%" PRId64 "\n", game->stage->frame);
    }
    return call_and_report(game->lua, print_state);
}
