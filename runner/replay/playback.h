// --replay: gives a game the input of a recording, and says where its play departs from that.
#ifndef RUNNER_REPLAY_PLAYBACK_H
#define RUNNER_REPLAY_PLAYBACK_H

#include "game.h"
#include "replay/reader.h"

// A zeroed playback has no frames, and may be closed.
typedef struct playback {
    const char *path;
    file_bytes file;
    replay_reader reader; // whose input is that of the next frame
    replay_status status;
    bool has_frame;
    int64_t frames;        // taken so far
    int64_t matched_frame; // the last whose hash was as recorded, or -1
    int file_count;        // compared so far
    bool is_unchecked;     // the game has been reloaded, and no hash is compared
    bool has_warned, has_differed;
} playback;

// Messages go to standard error. `start` lasts until the playback is closed; close it either way.
bool playback_open(playback *tape, const char *path, replay_start *start);
void playback_close(playback *tape);

// Compares the game with the recording, and reads on to the next frame. Call it when the game has
// started, and after each frame.
void playback_advance(playback *tape, game_state *game);

// The frames that are still to be taken.
int64_t playback_count_rest(const playback *tape);

// Says how it ended, and returns whether all was well.
bool playback_conclude(const playback *tape, const game_state *game);

#endif
