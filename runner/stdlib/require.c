#include "stdlib/require.h"

#include "game.h"
#include "script/texts.h"
#include "script/values.h"
#include "stdlib/replace.h"

#include <string.h>

// Private tables: what each file returned, by its path; and the path of each name that was asked
// for.
static const char RESULTS = 0, PATHS = 0;

bool push_built_in_module(lua_State *L, const char *name) {
    if (strcmp(name, "hz") == 0) {
        lua_getglobal(L, name);
        return true;
    }
    lua_getfield(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    return lua_getfield(L, -1, name) != LUA_TNIL;
}

const char *push_module_file(lua_State *L, const char *name) {
    if (strstr(name, "..")) {
        fail_with(L, "cannot read '%s': a game reads only files inside its own folder", name);
    }
    const char *stem = luaL_gsub(L, strncmp(name, "./", 2) == 0 ? name + 2 : name, ".", "/");
    const char *path = lua_pushfstring(L, "%s.lua", stem);
    if (push_game_file_if_any(L, path, NULL)) {
        return path;
    }
    const char *folder_path = lua_pushfstring(L, "%s/init.lua", stem);
    if (push_game_file_if_any(L, folder_path, NULL)) {
        return folder_path;
    }
    if (ends_with(name, ".lua")) {
        fail_with(L, "there is no module '%s'; leave out the .lua", name);
    }
    const char *nearest = push_nearest_file(L, path);
    if (nearest && ends_with(nearest, ".lua")) {
        const char *nearest_stem = lua_pushlstring(L, nearest, strlen(nearest) - strlen(".lua"));
        fail_with(L, "there is no module '%s'; did you mean '%s'?", name,
                  luaL_gsub(L, nearest_stem, "/", "."));
    }
    fail_with(L,
              "there is no module '%s': the game's folder has no %s, and a game cannot load "
              "anything from outside it",
              name, path);
}

static void refuse_circle(lua_State *L, const char *path) {
    const char *source = lua_pushfstring(L, "@%s%s", game_of(L)->source.files.folder, path);
    lua_Debug frame;
    for (int level = 1; lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "S", &frame);
        if (strcmp(frame.what, "main") == 0 && strcmp(frame.source, source) == 0) {
            fail_with(L,
                      "%s is still loading, so files require each other in a circle; move one "
                      "require into the function that needs it",
                      path);
        }
    }
    lua_pop(L, 1);
}

// Replaces the file's bytes on top with what it returns.
static void run_module(lua_State *L, const char *path) {
    refuse_circle(L, path);
    load_module(L, path);
    lua_pushvalue(L, 1);
    lua_pushstring(L, path);
    lua_call(L, 2, 1);
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        lua_pushboolean(L, true);
    }
}

static int require(lua_State *L) {
    enum { RESULTS_AT = 2, PATHS_AT };
    const char *name = read_text(L, 1, "the module's name");
    lua_settop(L, 1);
    push_private_table(L, &RESULTS);
    push_private_table(L, &PATHS);
    lua_getfield(L, PATHS_AT, name);
    if (lua_rawget(L, RESULTS_AT) != LUA_TNIL || push_built_in_module(L, name)) {
        return 1;
    }
    const char *path = push_module_file(L, name);
    if (lua_getfield(L, RESULTS_AT, path) == LUA_TNIL) {
        lua_pop(L, 1);
        run_module(L, path);
        lua_pushvalue(L, -1);
        lua_setfield(L, RESULTS_AT, path);
    }
    lua_pushstring(L, path);
    lua_setfield(L, PATHS_AT, name);
    return 1;
}

void replace_require(lua_State *L) {
    lua_pushliteral(L, "require"); // as NAME_UPVALUE
    lua_pushcclosure(L, require, 1);
    lua_setglobal(L, "require");
}
