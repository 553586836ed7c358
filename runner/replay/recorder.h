// --record: writes a run to a file as it is played, so that a crash loses nothing.
#ifndef RUNNER_REPLAY_RECORDER_H
#define RUNNER_REPLAY_RECORDER_H

#include "game.h"
#include "replay/writer.h"

#include <stdio.h>

// A zeroed recorder is closed, and the calls after recorder_open do nothing to one that is.
typedef struct recorder {
    FILE *file;
    const char *path;
    replay_writer writer;
    uint64_t length;      // of the file so far
    int file_count;       // of the game's files that it has listed
    int64_t hashed_frame; // the last one with a hash
    bool is_within_frame; // or the frame has failed
} recorder;

// Each says on standard error why it failed, and leaves the recorder closed then.

// For a game that has started and not yet played. Replaces no file but a replay.
bool recorder_open(recorder *tape, const char *path, const replay_start *start, game_state *game);

// Before a frame, with its input in place; and after it, if it was played to its end.
bool recorder_begin_frame(recorder *tape, const game_state *game);
void recorder_end_frame(recorder *tape, game_state *game);

bool recorder_close(recorder *tape, game_state *game);

#endif
