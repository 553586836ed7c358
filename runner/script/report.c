#include "script/report.h"

#include "game.h"

#include <lauxlib.h>

#include <stdio.h>
#include <string.h>

enum { MAX_LEVELS = 12 }; // of the stack, searched for lines to name

// Lua's messages keep only the end of a long file name. The registry has that form under this key.
static const char SHORT_NAME = 0;

// Lua names a byte that it cannot print by its number, which leaves the writer of a pasted or
// full-width space looking at a line that seems right.
static void explain_stray_byte(lua_State *L) {
    if (strstr(lua_tostring(L, -1), " near '<\\")) {
        lua_pushliteral(L, "; outside strings and comments use plain ASCII, with no full-width, "
                           "no-break or control characters");
        lua_concat(L, 2);
    }
}

void load_game_text(lua_State *L, const char *name, const char *text, size_t size) {
    const char *chunk_name = lua_pushfstring(L, "@%s", name);
    lua_Debug empty;
    if (luaL_loadbufferx(L, "", 0, chunk_name, "t") != LUA_OK) {
        lua_error(L);
    }
    lua_getinfo(L, ">S", &empty);
    lua_pushstring(L, empty.short_src);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &SHORT_NAME);

    if (luaL_loadbufferx(L, text, size, chunk_name, "t") != LUA_OK) {
        explain_stray_byte(L);
        lua_error(L);
    }
    lua_remove(L, -2);
}

static const char *describe_error_value(lua_State *L) {
    if (lua_isstring(L, 1)) {
        return lua_tostring(L, 1);
    }
    if (luaL_callmeta(L, 1, "__tostring") && lua_type(L, -1) == LUA_TSTRING) {
        return lua_tostring(L, -1);
    }
    return lua_pushfstring(L, "error raised with a %s value, not a message", luaL_typename(L, 1));
}

// What follows the name in "name:line: cause", or NULL if the message does not start that way.
static const char *after_name(const char *message, const char *name) {
    size_t length = name ? strlen(name) : 0;
    bool matches = name && strncmp(message, name, length) == 0 && message[length] == ':';
    return matches ? message + length : NULL;
}

// The game's lines on the stack, innermost first.
static int find_lines(lua_State *L, int lines[MAX_LEVELS]) {
    int count = 0;
    lua_Debug frame;
    for (int level = 1; level <= MAX_LEVELS && lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "Sl", &frame);
        bool repeats = count > 0 && lines[count - 1] == frame.currentline;
        if (frame.source[0] == '@' && frame.currentline > 0 && !repeats) {
            lines[count++] = frame.currentline;
        }
    }
    return count;
}

static int locate_error(lua_State *L) {
    const char *name = game_of(L)->source.name;
    const char *message = describe_error_value(L);
    int lines[MAX_LEVELS];
    int line_count = find_lines(L, lines);

    lua_rawgetp(L, LUA_REGISTRYINDEX, &SHORT_NAME);
    const char *located = after_name(message, lua_tostring(L, -1));
    if (located) {
        lua_pushfstring(L, "%s%s", name, located);
    } else if (after_name(message, name)) {
        lua_pushstring(L, message);
    } else if (line_count > 0) {
        lua_pushfstring(L, "%s:%d: %s", name, lines[0], message);
    } else {
        lua_pushfstring(L, "%s: %s", name, message);
    }
    for (int i = 1; i < line_count; i++) {
        lua_pushfstring(L, "\n%s:%d: note: called from here", name, lines[i]);
        lua_concat(L, 2);
    }
    return 1;
}

bool call_and_report(lua_State *L, lua_CFunction function) {
    lua_pushcfunction(L, locate_error);
    lua_pushcfunction(L, function);
    int status = lua_pcall(L, 0, 0, 1);
    if (status != LUA_OK) {
        const char *name = game_of(L)->source.name;
        const char *message = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "Lua failed";
        // Short of memory or of stack, Lua skips the message handler.
        if (!after_name(message, name)) {
            (void)fprintf(stderr, "%s: ", name);
        }
        (void)fprintf(stderr, "%s\n", message);
    }
    lua_settop(L, 0);
    return status == LUA_OK;
}
