// The files of a game's folder. Everything that a game reads comes through here.
#ifndef RUNNER_FILES_H
#define RUNNER_FILES_H

#include "disk/disk.h"
#include "embedded.h"

#include <lua.h>

#include <stdint.h>

typedef struct asked_file {
    char *path;    // within the folder
    uint64_t hash; // of its bytes when it was first asked for, or 0 if it could not be read
} asked_file;

typedef struct game_files {
    char *folder;                  // as messages name it: empty, or ending with a slash
    const embedded_file *embedded; // NULL for a folder on the disk
    asked_file *asked;             // in order, from the game's main file on
    int count;
} game_files;

// Pushes the bytes of a file as a string and returns them, or raises an error that names the file
// and the cause. `size` may be NULL.
const char *push_game_file(lua_State *L, const char *path, size_t *size);

// The same, but for a missing file it pushes nothing and returns NULL.
const char *push_game_file_if_any(lua_State *L, const char *path, size_t *size);

// These two may leave more on the stack.

// Pushes the set of the names in the folder that `path` would be in, or returns false.
bool push_names_beside(lua_State *L, const char *path);

// Pushes and returns the path of a file that a missing one may be a misspelling of, or returns
// NULL.
const char *push_nearest_file(lua_State *L, const char *path);

// These two need no Lua, and return why they failed, or NULL. Free the bytes either way.
const char *files_read(const game_files *files, const char *path, file_bytes *read);
const char *files_note(game_files *files, const char *path, const file_bytes *read);

// What an asked_file's hash would be if it were asked for now. Reads the file.
uint64_t files_hash_now(const game_files *files, const char *path);

void files_free(game_files *files);

#endif
