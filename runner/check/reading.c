#include "check/reading.h"

#include "bind/actions.h"
#include "encoding.h"
#include "model/kind.h"
#include "model/plan.h"
#include "model/state.h"
#include "script/report.h"
#include "script/tables.h"
#include "script/texts.h"
#include "stdlib/require.h"

#include <stdio.h>
#include <string.h>

// The state comes first, so that game_of finds the whole.
typedef struct reading {
    game_state reader;
    game_state *game;
    bool is_declared, takes_folder;
    bool is_clean;
} reading;

// The game's registry has its sets of names under this key.
static const char DECLARED = 0;

// Replaces the table on top, of objects, with a set of the keys of what each keeps as `name`.
static void gather_kept_keys(lua_State *L, const char *name) {
    int objects = lua_gettop(L), set = objects + 1;
    lua_newtable(L);
    for (lua_pushnil(L); lua_next(L, objects); lua_settop(L, set + 1)) {
        if (push_kept(L, set + 2, name) == LUA_TTABLE) {
            copy_items(L, -1, set);
        }
    }
    lua_remove(L, objects);
}

// Runs in the game's state.
static int gather_declared(lua_State *L) {
    lua_newtable(L);
    push_all_kinds(L);
    gather_kept_keys(L, FURTHER_FIELDS);
    lua_setfield(L, 1, "parameters");
    push_plans(L);
    gather_kept_keys(L, "links");
    lua_setfield(L, 1, "links");
    push_action_names(L);
    lua_setfield(L, 1, "actions");
    lua_pushglobaltable(L);
    lua_pushliteral(L, "hz");
    lua_rawget(L, -2);
    lua_setfield(L, 1, "hz");
    if (push_declared_state(L)) {
        lua_setfield(L, 1, "state");
    }
    lua_settop(L, 1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &DECLARED);
    return 0;
}

// Gives the table on top of L a copy of each of those sets. It only reads the game's state.
static void copy_declared(lua_State *L, lua_State *game) {
    lua_rawgetp(game, LUA_REGISTRYINDEX, &DECLARED);
    for (lua_pushnil(game); lua_next(game, 1); lua_pop(game, 1)) {
        lua_newtable(L);
        for (lua_pushnil(game); lua_istable(game, 3) && lua_next(game, 3); lua_pop(game, 1)) {
            if (lua_type(game, -2) == LUA_TSTRING) {
                lua_pushboolean(L, true);
                lua_setfield(L, -2, lua_tostring(game, -2));
            }
        }
        lua_settop(game, 3);
        lua_setfield(L, -2, lua_tostring(game, 2));
    }
    lua_settop(game, 0);
}

static void set_text(lua_State *L, const char *name, const char *text) {
    lua_pushstring(L, text);
    lua_setfield(L, -2, name);
}

static void push_declared(lua_State *L, const reading *self) {
    const game_source *source = &self->game->source;
    lua_newtable(L);
    copy_declared(L, self->game->lua);
    set_text(L, "folder", source->files.folder);
    set_text(L, "main", source->files.asked[0].path);
    set_text(L, "failure", self->is_declared ? NULL : self->game->message);
    lua_pushlstring(L, source->text, source->size);
    lua_setfield(L, -2, "text");
    lua_pushboolean(L, self->takes_folder);
    lua_setfield(L, -2, "is_a_folder");
    lua_newtable(L);
    game_text loaded;
    for (int i = 1; get_text(self->game->lua, i, &loaded); i++) {
        lua_pushboolean(L, true);
        lua_setfield(L, -2, loaded.name + strlen(source->files.folder));
    }
    lua_setfield(L, -2, "paths");
}

static int nearest(lua_State *L) {
    lua_pushstring(L, nearest_key(L, lua_tostring(L, 1), 2));
    return 1;
}

static int find_module(lua_State *L) {
    const char *name = read_text(L, 1, "the module's name");
    lua_pushstring(L, push_built_in_module(L, name) ? NULL : push_module_file(L, name));
    return 1;
}

static int read_lua_text(lua_State *L) {
    size_t size;
    const char *bytes = push_game_file(L, lua_tostring(L, 1), &size);
    char *room = lua_newuserdatauv(L, room_for_text(bytes, size), 0);
    found_text found = find_lua_text(bytes, size, room);
    if (!found.failure) {
        lua_pushlstring(L, found.text, found.size);
        return 1;
    }
    lua_pushnil(L);
    lua_pushfstring(L, "cannot read the file: %s", found.failure);
    lua_pushinteger(L, found.line > 0 ? found.line : 1);
    return 3;
}

static int list_folder(lua_State *L) {
    return push_names_beside(L, lua_tostring(L, 1));
}

static void push_tools(lua_State *L) {
    static const luaL_Reg TOOLS[] = {
        {"nearest", nearest}, {"read_text", read_lua_text}, {"list", list_folder}, {0}};
    lua_newtable(L);
    luaL_setfuncs(L, TOOLS, 0);
    lua_pushliteral(L, "require"); // as NAME_UPVALUE
    lua_pushcclosure(L, find_module, 1);
    lua_setfield(L, -2, "find_module");
    lua_pushliteral(L, "");
    for (const embedded_file *file = ANNOTATIONS; file->path; file++) {
        lua_pushlstring(L, file->bytes, file->size);
        lua_concat(L, 2);
    }
    lua_setfield(L, -2, "annotations");
}

// Reading megabytes of level data is more work than a game's frame may be.
static void make_room_for_large_files(game_limits *limits) {
    limits->max_instructions = UINT64_MAX;
    limits->max_seconds *= 20;
    limits->memory.max_lua *= 3;
}

// Once the reader has loaded its own files, it is given the game's folder in their place.
static int run_reader(lua_State *L) {
    reading *self = (reading *)game_of(L);
    game_files *files = &self->reader.source.files;
    make_room_for_large_files(&self->reader.limits);
    lua_getglobal(L, "require");
    lua_pushliteral(L, "main");
    lua_call(L, 1, 1);
    char *folder = join_texts(self->game->source.files.folder, "", "");
    if (!folder) {
        fail_with(L, "%s", NO_MEMORY);
    }
    files_free(files);
    *files = (game_files){.folder = folder};

    push_tools(L);
    push_declared(L, self);
    lua_call(L, 2, 1);
    self->is_clean = lua_rawlen(L, -1) == 0;
    if (!self->is_clean) {
        (void)fprintf(stderr, "%s\n", lua_tostring(L, -1));
    }
    return 0;
}

bool read_game(game_state *game, bool is_declared, bool takes_folder) {
    reading self = {
        .reader.source = {.name = join_texts(game->source.name, "", ""),
                          .files.folder = join_texts("check/reader/", "", ""),
                          .files.embedded = SOURCE_READER},
        .game = game,
        .is_declared = is_declared,
        .takes_folder = takes_folder,
    };
    bool has_memory = self.reader.source.name && self.reader.source.files.folder;
    if (!has_memory) {
        (void)fprintf(stderr, "%s: %s\n", game->source.name, NO_MEMORY);
    }
    bool ok = has_memory && call_and_report(game->lua, gather_declared) &&
              game_start(&self.reader, run_reader);
    game_close(&self.reader);
    return ok && self.is_clean;
}
