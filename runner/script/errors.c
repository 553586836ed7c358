#include "script/errors.h"

#include "game.h"
#include "script/order.h"

#include <lauxlib.h>

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_WORD = 40 };

void fail_with(lua_State *L, const char *format, ...) {
    const char *function = lua_tostring(L, NAME_UPVALUE);
    luaL_where(L, 1);
    lua_pushstring(L, function ? function : "");
    lua_pushstring(L, function ? ": " : "");
    va_list values;
    va_start(values, format);
    lua_pushvfstring(L, format, values);
    va_end(values);
    lua_concat(L, 4);
    lua_error(L);
    abort(); // lua_error never returns, but is not declared so
}

void fail_type(lua_State *L, int index, const char *name, const char *expected) {
    index = lua_absindex(L, index);
    if (lua_isnoneornil(L, index)) {
        fail_with(L, "%s is missing; give %s", name, expected);
    }
    if (lua_type(L, index) == LUA_TSTRING) {
        fail_with(L, "%s must be %s, not \"%s\"", name, expected, lua_tostring(L, index));
    }
    if (lua_type(L, index) == LUA_TNUMBER || lua_isboolean(L, index)) {
        fail_with(L, "%s must be %s, not %s", name, expected, luaL_tolstring(L, index, NULL));
    }
    bool is_object = luaL_getmetafield(L, index, "__name") == LUA_TSTRING;
    fail_with(L, "%s must be %s, not a %s", name, expected,
              is_object ? lua_tostring(L, -1) : luaL_typename(L, index));
}

static int least(int a, int b) {
    return a < b ? a : b;
}

// Insertions, deletions, changes and swaps of neighbours (Damerau, 1964), whatever the case in `a`.
static int edit_distance(const char *a, const char *b) {
    int rows = least((int)strlen(a), LONGEST_WORD), columns = least((int)strlen(b), LONGEST_WORD);
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int change = cost[i - 1][j - 1] + (tolower((unsigned char)a[i - 1]) != b[j - 1]);
            cost[i][j] = least(change, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

// Lower is nearer. A name that holds the word, as "linear_damping" holds "damping", counts as
// just near enough.
const char *nearest_key(lua_State *L, const char *word, int known) {
    int length = least((int)strlen(word), LONGEST_WORD), limit = (length - 1) / 3;
    const char *nearest = NULL;
    int best = limit + 1;
    for (lua_pushnil(L); lua_next(L, known); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING) {
            continue;
        }
        const char *name = lua_tostring(L, -2);
        int distance = edit_distance(word, name);
        if (length >= 3 && strstr(name, word)) {
            distance = least(distance, limit + 1);
        }
        if (distance < best || (distance == best && (!nearest || strcmp(name, nearest) < 0))) {
            nearest = name;
            best = distance;
        }
    }
    return length > 1 ? nearest : NULL;
}

void fail_unknown(lua_State *L, const char *what, int key, int known) {
    fail_unknown_or_advise(L, what, key, known, "");
}

void fail_unknown_or_advise(lua_State *L, const char *what, int key, int known,
                            const char *advice) {
    key = lua_absindex(L, key);
    if (lua_type(L, key) != LUA_TSTRING) {
        fail_with(L, "unknown %s [%s]; %ss have names", what, luaL_tolstring(L, key, NULL), what);
    }
    const char *word = lua_tostring(L, key);
    const char *nearest = nearest_key(L, word, lua_absindex(L, known));
    if (nearest) {
        fail_with(L, "unknown %s '%s'; did you mean '%s'?", what, word, nearest);
    }
    fail_with(L, "unknown %s '%s'%s", what, word, advice);
}

void fail_first_unknown(lua_State *L, const char *what, int table, int known, const char *advice) {
    table = lua_absindex(L, table);
    known = lua_absindex(L, known);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    for (lua_pushnil(L); next_in_order(L, table); lua_pop(L, 2)) {
        lua_pushvalue(L, -2);
        if (lua_rawget(L, known) == LUA_TNIL) {
            break;
        }
    }
    fail_unknown_or_advise(L, what, -3, known, advice);
}

void check_library(lua_State *L) {
    hz_error *failure = &game_of(L)->failure;
    if (failure->status != HZ_OK) {
        bool is_stale = failure->status == HZ_STALE_HANDLE;
        failure->status = HZ_OK;
        fail_with(L, "%s%s", failure->message, is_stale ? "; look at its `exists` first" : "");
    }
}
