// What a game keeps from one run to the next. docs/formats.md gives the format.
#ifndef RUNNER_SAVE_STORE_H
#define RUNNER_SAVE_STORE_H

#include "source.h"

enum { MAX_STORE_SIZE = 1 << 20 };
extern const char STORE_IS_FULL[];

// A zeroed store is empty, and has no file.
typedef struct save_store {
    char *bytes; // the whole store as its file would hold it, or NULL while it is empty
    size_t size;
    char *path;      // NULL if it is never written
    bool is_changed; // since it was written
    int rest;        // frames until it may be written again
} save_store;

// Opens a game's store on the disk. One that is damaged is set aside, and one that cannot be read
// is left alone; either is said on standard error, and the game starts with an empty store.
void store_open(save_store *store, const game_source *source);

// Opens a copy of another store's bytes, which is never written. Returns why it failed, or NULL.
const char *store_open_bytes(save_store *store, const char *bytes, size_t size);

// Writes what has changed, at most once a second of play.
void store_end_frame(save_store *store);

// Writes what has changed, and leaves the store zeroed.
void store_close(save_store *store);

// Names and values are given as save/format.h writes them.

// The value of a name, which runs to the end of its line; or NULL.
const char *store_find(const save_store *store, const char *name);

// A value of NULL removes the name. Returns why it failed, or NULL.
const char *store_put(save_store *store, const char *name, const char *value);

#endif
