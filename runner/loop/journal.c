#include "loop/journal.h"

#include "disk/disk.h"

#include <stdlib.h>

void journal_note_frame(journal *log, const input_state *input, const stage_state *lowest) {
    replay_write_frame(&log->writer, input);
    if (++log->frames == 1 || lowest->serial != log->stage_serial) {
        free(log->stage);
        log->stage = lowest->name ? join_texts(lowest->name, "", "") : NULL;
        log->stage_serial = lowest->serial;
        log->frames_before_stage = log->frames - lowest->frame;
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
