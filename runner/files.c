#include "files.h"

#include "digest.h"
#include "disk/folder.h"
#include "game.h"
#include "script/errors.h"

#include <lauxlib.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 10000, MAX_PATH_LENGTH = 1000 };

static const char *read_embedded(const embedded_file *file, const char *path, file_bytes *read) {
    while (file->path && strcmp(file->path, path) != 0) {
        file++;
    }
    if (!file->path) {
        return NO_SUCH_FILE;
    }
    *read = (file_bytes){malloc(file->size + 1), file->size};
    if (!read->bytes) {
        return NO_MEMORY;
    }
    memcpy(read->bytes, file->bytes, file->size + 1);
    return NULL;
}

const char *files_read(const game_files *files, const char *path, file_bytes *read) {
    *read = (file_bytes){0};
    const char *failure = folder_check_path(path);
    if (failure) {
        return failure;
    }
    return files->embedded ? read_embedded(files->embedded, path, read)
                           : folder_read(files->folder, path, read);
}

static uint64_t hash_of(const file_bytes *read) {
    return read ? digest_bytes(EMPTY_DIGEST, read->bytes, read->size) : 0;
}

const char *files_note(game_files *files, const char *path, const file_bytes *read) {
    for (int i = 0; i < files->count; i++) {
        if (strcmp(files->asked[i].path, path) == 0) {
            return NULL;
        }
    }
    if (files->count == MAX_FILES) {
        return "the game has asked for 10,000 files, which is the limit";
    }
    asked_file *asked = realloc(files->asked, ((size_t)files->count + 1) * sizeof *asked);
    if (!asked) {
        return NO_MEMORY;
    }
    files->asked = asked;
    asked[files->count] = (asked_file){join_texts(path, "", ""), hash_of(read)};
    if (!asked[files->count].path) {
        return NO_MEMORY;
    }
    files->count++;
    return NULL;
}

uint64_t files_hash_now(const game_files *files, const char *path) {
    file_bytes read;
    uint64_t hash = hash_of(files_read(files, path, &read) ? NULL : &read);
    free(read.bytes);
    return hash;
}

void files_free(game_files *files) {
    for (int i = 0; i < files->count; i++) {
        free(files->asked[i].path);
    }
    free(files->asked);
    free(files->folder);
}

static int push_bytes(lua_State *L) {
    const file_bytes *read = lua_touserdata(L, 1);
    lua_pushlstring(L, read->bytes, read->size);
    return 1;
}

// Frees the bytes even if Lua has no room for them.
static void move_to_lua(lua_State *L, file_bytes *read) {
    lua_pushcfunction(L, push_bytes);
    lua_pushlightuserdata(L, read);
    int status = lua_pcall(L, 1, 1, 0);
    free(read->bytes);
    if (status != LUA_OK) {
        lua_error(L);
    }
}

const char *push_game_file_if_any(lua_State *L, const char *path, size_t *size) {
    game_files *files = &game_of(L)->source.files;
    if (strlen(path) > MAX_PATH_LENGTH) {
        fail_with(L, "a file's path has at most %d bytes", MAX_PATH_LENGTH);
    }
    while (strncmp(path, "./", 2) == 0) {
        path += 2;
    }
    file_bytes read;
    const char *failure = files_read(files, path, &read);
    const char *refusal = files_note(files, path, failure ? NULL : &read);
    failure = refusal ? refusal : failure;
    if (!failure) {
        move_to_lua(L, &read);
        return lua_tolstring(L, -1, size);
    }
    free(read.bytes);
    if (failure != NO_SUCH_FILE) {
        fail_with(L, "cannot read '%s': %s", path, failure);
    }
    return NULL;
}

bool push_names_beside(lua_State *L, const char *path) {
    const game_files *files = &game_of(L)->source.files;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    file_bytes listed = {0};
    if (files->embedded || folder_list_beside(files->folder, path, &listed)) {
        free(listed.bytes);
        return false;
    }
    move_to_lua(L, &listed);
    const char *names = lua_tostring(L, -1);
    lua_newtable(L);
    for (const char *name = names; name < names + listed.size; name += strlen(name) + 1) {
        lua_pushboolean(L, true);
        lua_setfield(L, -2, name);
    }
    return true;
}

const char *push_nearest_file(lua_State *L, const char *path) {
    if (!push_names_beside(L, path)) {
        return NULL;
    }
    const char *slash = strrchr(path, '/'), *file = slash ? slash + 1 : path;
    const char *nearest = nearest_key(L, file, lua_gettop(L));
    const char *parent = lua_pushlstring(L, path, (size_t)(file - path));
    return nearest ? lua_pushfstring(L, "%s%s", parent, nearest) : NULL;
}

const char *push_game_file(lua_State *L, const char *path, size_t *size) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    const char *bytes = push_game_file_if_any(L, path, size);
    if (bytes) {
        return bytes;
    }
    const char *nearest = push_nearest_file(L, path);
    fail_with(L, "cannot read '%s': there is no such file in the game's folder%s", path,
              nearest ? lua_pushfstring(L, "; did you mean '%s'?", nearest) : "");
}
