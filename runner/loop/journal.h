// How a run began and what input it has had, in memory: enough to bring a game to the same place.
#ifndef RUNNER_LOOP_JOURNAL_H
#define RUNNER_LOOP_JOURNAL_H

#include "replay/reader.h"
#include "replay/writer.h"
#include "stage.h"

// A zeroed one is empty.
typedef struct journal {
    replay_writer writer;
    int64_t frames;

    // The lowest stage that was open after the last frame. A pause menu may lie over it.
    char *stage; // NULL if it has no name
    uint32_t stage_serial;
    int64_t frames_before_stage;
} journal;

void journal_note_frame(journal *log, const input_state *input, const stage_state *lowest);

// False if it is empty, or has run out of memory. `start` lasts until the journal changes.
bool journal_read(const journal *log, replay_reader *reader, replay_start *start);

void journal_clear(journal *log);

#endif
