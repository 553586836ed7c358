// Reads a replay from bytes of any origin. It allocates nothing, and what it gives points into
// them.
#ifndef RUNNER_REPLAY_READER_H
#define RUNNER_REPLAY_READER_H

#include "replay/format.h"

typedef enum replay_status {
    REPLAY_OK,
    REPLAY_FINISHED,
    REPLAY_INTERRUPTED, // the recording was never finished, and this is all that it wrote
    REPLAY_CUT_OFF,
    REPLAY_DAMAGED,
    REPLAY_NOT_ONE,
    REPLAY_TOO_NEW,
} replay_status;

typedef struct replay_reader {
    const uint8_t *bytes;
    size_t size;
    size_t at; // the next record, or the one that could not be read
    uint32_t version, checksum;
    uint64_t length;   // by the header
    input_state input; // of the last frame read
} replay_reader;

typedef struct replay_record {
    record_kind kind;
    const char *path; // of a file
    uint64_t hash;    // of a file, or the folded one of the game
} replay_record;

replay_status replay_read_start(replay_reader *reader, const void *bytes, size_t size,
                                replay_start *start);

// Reads the next record. After any status but REPLAY_OK there is no more.
replay_status replay_read(replay_reader *reader, replay_record *record);

#endif
