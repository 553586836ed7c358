// How a run began and what input it has had, in memory: enough to bring a game to the same place.
#ifndef RUNNER_LOOP_JOURNAL_H
#define RUNNER_LOOP_JOURNAL_H

#include "game.h"
#include "replay/reader.h"
#include "replay/writer.h"

// A zeroed one is empty.
typedef struct journal {
    replay_writer writer;

    // The lowest stage that was open after the last frame. A pause menu may lie over it.
    char *stage; // NULL if it has no name
    uint32_t stage_serial;
    int64_t frames_before_stage;
} journal;

// When the game has started, and after each frame.
void journal_note_stage(journal *log, const game_state *game);

// False if it is empty, or has run out of memory. `start` lasts until the journal changes.
bool journal_read(const journal *log, replay_reader *reader, replay_start *start);

void journal_clear(journal *log);

#endif
