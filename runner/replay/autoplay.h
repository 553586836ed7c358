// --input: presses a game's keys as a text file says.
#ifndef RUNNER_REPLAY_AUTOPLAY_H
#define RUNNER_REPLAY_AUTOPLAY_H

#include "game.h"
#include "replay/input_text.h"

// A zeroed one has no frames, and may be closed.
typedef struct autoplay {
    const char *path;
    file_bytes file;
    input_text text;
    input_line line; // that the next frame belongs to
    int64_t played;  // frames of that line
    bool has_frame;
    bool is_playing; // the input of a frame has been taken
    input_state input;
} autoplay;

// These say on standard error why they failed.

// Reads the file, and checks its syntax. Close it either way.
bool autoplay_open(autoplay *player, const char *path);
void autoplay_close(autoplay *player);

// What its next frame holds, or NULL.
const input_state *autoplay_next_input(autoplay *player, game_state *game);

// Passes the lines that are over. Call it when the game has started, and after each frame.
void autoplay_advance(autoplay *player, const game_state *game);

#endif
