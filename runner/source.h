// The text of a game, from a file or built in.
#ifndef RUNNER_SOURCE_H
#define RUNNER_SOURCE_H

#include "files.h"
#include "script/places.h"

typedef struct game_source {
    char *name;       // the file, as messages name it
    const char *text; // with no byte-order mark and no #! line
    size_t size;
    char *buffer;
    char failure[MESSAGE_SIZE]; // what was said if it could not be read
    game_files files;           // of the folder that it is in
} game_source;

// `path` is a file, a folder with main.lua, or NULL for the built-in game. Says on standard error
// why it failed. Free the source either way.
bool source_read(game_source *source, const char *path);
void source_free(game_source *source);

// The same for a file that is not a game, whose text is its bytes as they are.
bool source_read_bytes(game_source *source, const char *path);

// Is it a folder, or does it end in .lua?
bool names_a_game(const char *path);

#endif
