#include "save/format.h"

#include "bind/vec2.h"
#include "save/store.h"
#include "script/order.h"

#include <lauxlib.h>

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 32 }; // of tables within tables

// With no `text` it only measures.
typedef struct writer {
    char *text;
    size_t size, capacity;
} writer;

static void put(lua_State *L, writer *out, const char *piece) {
    size_t length = strlen(piece);
    if (length > out->capacity - out->size) {
        fail_with(L, "%s", STORE_IS_FULL);
    }
    if (out->text) {
        memcpy(out->text + out->size, piece, length); // NOLINT(bugprone-not-null-terminated-result)
    }
    out->size += length;
}

// With the fewest digits, from 15 up, that give the same number back.
static void put_float(lua_State *L, writer *out, double number) {
    if (isnan(number)) {
        fail_with(L, "NaN cannot be saved");
    }
    char text[32];
    int digits = 15;
    do {
        (void)snprintf(text, sizeof text, "%.*g", digits++, number);
    } while (digits <= 17 && strtod(text, NULL) != number);
    put(L, out, text);
    put(L, out, strpbrk(text, ".en") ? "" : ".0");
}

static void put_string(lua_State *L, writer *out, int index) {
    size_t size;
    const char *bytes = lua_tolstring(L, index, &size);
    put(L, out, "\"");
    for (size_t i = 0; i < size; i++) {
        char piece[8] = {bytes[i]};
        unsigned char byte = (unsigned char)bytes[i];
        if (byte < ' ' || byte == '"' || byte == '\\' || byte == 0x7F) {
            (void)snprintf(piece, sizeof piece, "\\x%02x", byte);
        }
        put(L, out, piece);
    }
    put(L, out, "\"");
}

static void put_plain_value(lua_State *L, writer *out, int index) {
    const exact_vec2 *point = test_vector(L, index);
    if (point) {
        put(L, out, "(");
        put_float(L, out, point->x);
        put(L, out, ",");
        put_float(L, out, point->y);
        put(L, out, ")");
    } else if (lua_isinteger(L, index) || lua_isboolean(L, index)) {
        put(L, out, luaL_tolstring(L, index, NULL));
        lua_pop(L, 1);
    } else if (lua_type(L, index) == LUA_TNUMBER) {
        put_float(L, out, lua_tonumber(L, index));
    } else if (lua_type(L, index) == LUA_TSTRING) {
        put_string(L, out, index);
    } else {
        fail_type(L, index, "what is saved", "a boolean, a number, a string, a Vec2 or a table");
    }
}

// NOLINTNEXTLINE(misc-no-recursion): MAX_DEPTH bounds it
static void put_value(lua_State *L, writer *out, int index, int depth) {
    if (!lua_istable(L, index)) {
        put_plain_value(L, out, index);
        return;
    }
    if (depth == MAX_DEPTH) {
        fail_with(L, "a table holds itself, or tables lie more than %d deep", MAX_DEPTH);
    }
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    const char *separator = "";
    put(L, out, "{");
    for (push_walk(L, index); walk_on(L, -1); lua_pop(L, 2), separator = ",") {
        int key = lua_gettop(L) - 1;
        if (!lua_isstring(L, key) && !lua_isboolean(L, key)) {
            fail_type(L, key, "a saved table's key", "a number, a string or a boolean");
        }
        put(L, out, separator);
        put_plain_value(L, out, key);
        put(L, out, "=");
        put_value(L, out, key + 1, depth + 1);
    }
    lua_pop(L, 1);
    put(L, out, "}");
}

const char *push_saved_text(lua_State *L, int index) {
    writer measure = {.capacity = MAX_STORE_SIZE};
    put_value(L, &measure, index, 0);
    writer out = {lua_newuserdatauv(L, measure.size + 1, 0), .capacity = measure.size};
    put_value(L, &out, index, 0);
    out.text[out.size] = '\0';
    return out.text;
}

// Each reader returns what follows its value, or NULL, and passes NULL on. It pushes the value
// unless L is NULL.

static const char *read_number_text(const char *at, double *number) {
    char *end = NULL;
    bool may_be = at && (isdigit((unsigned char)*at) || *at == '-' || *at == 'i');
    *number = may_be ? strtod(at, &end) : 0;
    return end == at || isnan(*number) ? NULL : end;
}

static const char *read_saved_number(lua_State *L, const char *at) {
    double number;
    const char *end = read_number_text(at, &number);
    if (end && L) {
        char *whole_end;
        long long whole = strtoll(at, &whole_end, 10);
        if (whole_end == end) {
            lua_pushinteger(L, whole);
        } else {
            lua_pushnumber(L, number);
        }
    }
    return end;
}

static const char *read_saved_vector(lua_State *L, const char *at) {
    exact_vec2 point;
    at = after_text(read_number_text(at, &point.x), ",");
    at = after_text(read_number_text(at, &point.y), ")");
    if (at && L) {
        push_vector(L, point.x, point.y);
    }
    return at;
}

static const char *read_saved_string(lua_State *L, const char *at) {
    luaL_Buffer text;
    if (L) {
        luaL_buffinit(L, &text);
    }
    while (*at != '"') {
        char byte = *at++;
        if (byte == '\\' && at[0] == 'x' && isxdigit((unsigned char)at[1]) &&
            isxdigit((unsigned char)at[2])) {
            byte = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 3;
        } else if (byte == '\\' || (unsigned char)byte < ' ') {
            return NULL;
        }
        if (L) {
            luaL_addchar(&text, byte);
        }
    }
    if (L) {
        luaL_pushresult(&text);
    }
    return at + 1;
}

static const char *read_plain_value(lua_State *L, const char *at) {
    const char *end = *at == 't' ? after_text(at, "true") : after_text(at, "false");
    if (end && L) {
        lua_pushboolean(L, *at == 't');
    }
    return end          ? end
           : *at == '"' ? read_saved_string(L, at + 1)
           : *at == '(' ? read_saved_vector(L, at + 1)
                        : read_saved_number(L, at);
}

// NOLINTNEXTLINE(misc-no-recursion): MAX_DEPTH bounds it
static const char *read_value(lua_State *L, const char *at, int depth) {
    if (*at != '{' || depth == MAX_DEPTH) {
        return read_plain_value(L, at);
    }
    if (L) {
        luaL_checkstack(L, LUA_MINSTACK, NULL);
        lua_newtable(L);
    }
    if (at[1] == '}') {
        return at + 2;
    }
    do {
        at = after_text(read_plain_value(L, at + 1), "=");
        at = at ? read_value(L, at, depth + 1) : NULL;
        if (at && L) {
            lua_rawset(L, -3);
        }
    } while (after_text(at, ","));
    return after_text(at, "}");
}

const char *skip_saved_value(const char *text) {
    return read_value(NULL, text, 0);
}

void push_saved_value(lua_State *L, const char *text) {
    read_value(L, text, 0);
}
