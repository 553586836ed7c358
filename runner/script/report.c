#include "script/report.h"

#include "game.h"
#include "script/values.h"

#include <lauxlib.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Lua's messages keep only the end of a long file name. This private table maps that form, and the
// whole name too, to the whole name.
static const char FILE_NAMES = 0;

// The registry has the last error that left a coroutine, and the places that it has passed.
static const char THREAD_ERROR = 0, THREAD_PLACES = 0;

// Lua names a byte that it cannot print by its number, which leaves the writer of a pasted or
// full-width space looking at a line that seems right.
static void explain_stray_byte(lua_State *L) {
    const char *message = lua_tostring(L, -1);
    if (strstr(message, " near '<\\") || ends_with(message, "unexpected symbol")) {
        lua_pushliteral(L, "; outside strings and comments use plain ASCII, with no full-width, "
                           "no-break or control characters");
        lua_concat(L, 2);
    }
}

void note_file_name(lua_State *L, const char *name) {
    lua_Debug empty;
    if (luaL_loadbufferx(L, "", 0, lua_pushfstring(L, "@%s", name), "t") != LUA_OK) {
        lua_error(L);
    }
    lua_getinfo(L, ">S", &empty);
    push_private_table(L, &FILE_NAMES);
    lua_pushstring(L, name);
    lua_setfield(L, -2, empty.short_src);
    lua_pushstring(L, name);
    lua_setfield(L, -2, name);
    lua_pop(L, 2);
}

void load_game_text(lua_State *L, const char *name, const char *text, size_t size) {
    note_file_name(L, name);
    if (luaL_loadbufferx(L, text, size, lua_pushfstring(L, "@%s", name), "t") != LUA_OK) {
        explain_stray_byte(L);
        lua_error(L);
    }
    lua_remove(L, -2);
}

// The places of the error at `index`: those of the coroutines that it has left, then `thread`'s.
static void find_places(lua_State *L, int index, lua_State *thread, place_list *places) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, &THREAD_ERROR);
    bool has_earlier = lua_rawgetp(L, LUA_REGISTRYINDEX, &THREAD_PLACES) == LUA_TSTRING &&
                       lua_rawequal(L, index, -2);
    (void)snprintf(places->text, sizeof places->text, "%s", has_earlier ? lua_tostring(L, -1) : "");
    lua_pop(L, 2);
    add_places(places, thread);
}

void take_thread_error(lua_State *L, lua_State *thread) {
    place_list places;
    lua_xmove(thread, L, 1);
    find_places(L, lua_gettop(L), thread, &places);
    lua_pushstring(L, places.text);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &THREAD_PLACES);
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &THREAD_ERROR);
}

void raise_thread_error(lua_State *L, lua_State *thread) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    take_thread_error(L, thread);
    lua_error(L);
    abort(); // lua_error never returns, but is not declared so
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

static const char *explain_missing_library(lua_State *L, const char *cause) {
    static const char *const MISSING[][2] = {
        {"os", "count frames for time, and hz.quit() ends the game"},
        {"io", "hz.read(path) reads its files, and hz.save(name, value) keeps a value"},
        {"debug", "an error gives the lines that led to it"},
        {"package", "require looks in its folder"},
        {"dofile", "use require"},
        {"loadfile", "use require"},
    };
    for (size_t i = 0; i < sizeof MISSING / sizeof *MISSING; i++) {
        bool is_missed =
            strstr(cause, lua_pushfstring(L, "nil value (global '%s')", MISSING[i][0]));
        lua_pop(L, 1);
        if (is_missed) {
            return lua_pushfstring(L, "%s; a game has no %s: %s", cause, MISSING[i][0],
                                   MISSING[i][1]);
        }
    }
    return cause;
}

// The cause with the whole name of the file that it begins with, or NULL if it begins with none.
static const char *with_whole_name(lua_State *L, const char *cause) {
    push_private_table(L, &FILE_NAMES);
    const char *colon = strchr(cause, ':');
    for (; colon && colon - cause < MESSAGE_SIZE; colon = strchr(colon + 1, ':')) {
        lua_pushlstring(L, cause, (size_t)(colon - cause));
        if (lua_rawget(L, -2) == LUA_TSTRING) {
            return lua_pushfstring(L, "%s%s", lua_tostring(L, -1), colon);
        }
        lua_pop(L, 1);
    }
    return NULL;
}

// The message handler. Unless a limit has its own, it writes the game's message and returns true.
static int locate_error(lua_State *L) {
    game_state *game = game_of(L);
    if (game->limits.is_broken) {
        return 1;
    }
    place_list places;
    find_places(L, 1, L, &places);
    note_file_name(L, game->source.name);
    const char *cause = explain_missing_library(L, describe_error_value(L));
    const char *located = with_whole_name(L, cause);
    write_message(game->message, located ? located : cause, &places,
                  located ? NULL : game->source.name);
    lua_pushboolean(L, true);
    return 1;
}

bool call_quietly(lua_State *L, lua_CFunction function) {
    game_state *game = game_of(L);
    lua_pushcfunction(L, locate_error);
    lua_pushcfunction(L, function);
    begin_run(L);
    bool ok = lua_pcall(L, 0, 0, 1) == LUA_OK && !game->limits.is_broken;
    end_run(L);
    if (game->limits.is_broken) {
        memcpy(game->message, game->limits.message, sizeof game->message);
    } else if (!ok && !lua_isboolean(L, -1)) { // short of stack, Lua skips the handler
        const char *cause = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "Lua failed";
        write_message(game->message, cause, &(place_list){""}, game->source.name);
    }
    lua_settop(L, 0);
    return ok;
}

bool call_and_report(lua_State *L, lua_CFunction function) {
    bool ok = call_quietly(L, function);
    if (!ok) {
        (void)fprintf(stderr, "%s\n", game_of(L)->message);
    }
    return ok;
}
