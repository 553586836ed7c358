// Turns a run into the bytes of a replay, in memory.
#ifndef RUNNER_REPLAY_WRITER_H
#define RUNNER_REPLAY_WRITER_H

#include "replay/format.h"

// The owner may take the bytes so far, and set `size` to 0.
typedef struct replay_writer {
    uint8_t *bytes; // from malloc
    size_t size, capacity;
    bool is_out_of_memory; // and has written nothing since
    uint32_t checksum;
    input_state last; // as the last frame left it
} replay_writer;

// Begins a replay in a zeroed writer.
void replay_write_start(replay_writer *writer, const replay_start *start);

void replay_write_file(replay_writer *writer, const char *path, uint64_t hash);
void replay_write_frame(replay_writer *writer, const input_state *input);
void replay_write_hash(replay_writer *writer, uint64_t hash);

// Stores the lowest `size` bytes of a number, in little-endian order.
void replay_store_number(uint8_t *bytes, uint64_t number, size_t size);

#endif
