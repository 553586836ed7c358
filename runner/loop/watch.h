// Notices when one of the files that a game has read is saved.
#ifndef RUNNER_LOOP_WATCH_H
#define RUNNER_LOOP_WATCH_H

#include "source.h"

typedef struct watched_file {
    uint64_t mark; // of its size, times and identity at the last look
    bool is_read;  // since that mark was new
} watched_file;

// A zeroed one is new.
typedef struct watch {
    watched_file *files;
    int count;
} watch;

// Takes a look. True if a file holds other bytes than the game read, and has been left alone since
// the look before, so that an editor is done with it.
bool watch_finds_change(watch *eye, const game_source *source);

// Call it when the game has been read anew.
void watch_clear(watch *eye);

#endif
