// The texts that a game has read from its files, in which a script's own text can be looked for.
#ifndef RUNNER_SCRIPT_TEXTS_H
#define RUNNER_SCRIPT_TEXTS_H

#include <lua.h>

#include <stdbool.h>

typedef struct game_text {
    const char *name; // of the file, as messages name it
    const char *text;
    size_t size;
} game_text;

// Keeps the string on top as the text of a file of the game's folder.
void keep_text(lua_State *L, const char *path);

// Number 0 is the game's main file. Returns false after the last.
bool get_text(lua_State *L, int number, game_text *found);

// Replaces the bytes on top, of a Lua file of the game's folder, with the compiled file.
void load_module(lua_State *L, const char *path);

#endif
