#include "loop/journal.h"

#include <stdlib.h>

void journal_note_stage(journal *log, const game_state *game) {
    const stage_state *lowest = game->stages.open;
    if (game->frame == 0 || lowest->serial != log->stage_serial) {
        free(log->stage);
        log->stage = lowest->name ? join_texts(lowest->name, "", "") : NULL;
        log->stage_serial = lowest->serial;
        log->frames_before_stage = game->frame - lowest->frame;
    }
}

bool journal_read(const journal *log, replay_reader *reader, replay_start *start) {
    const replay_writer *writer = &log->writer;
    return !writer->is_out_of_memory &&
           replay_read_start(reader, writer->bytes, writer->size, start) == REPLAY_OK;
}

void journal_clear(journal *log) {
    free(log->writer.bytes);
    free(log->stage);
    *log = (journal){0};
}
