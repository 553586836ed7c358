// What the writer and the reader of replays agree on. docs/replays.md describes the format.
#ifndef RUNNER_REPLAY_FORMAT_H
#define RUNNER_REPLAY_FORMAT_H

#include "input.h"

#include <stddef.h>

#define REPLAY_MAGIC "HZREPLAY"

enum {
    REPLAY_VERSION = 1,
    REPLAY_MAGIC_SIZE = 8,
    REPLAY_LENGTH_OFFSET = 12, // of the file's length, which is 0 until the recording is finished
    REPLAY_HEADER_SIZE = 20,
};

typedef enum record_kind {
    RECORD_START = 'S',
    RECORD_FILE = 'G',
    RECORD_FRAME = 'F',
    RECORD_HASH = 'H',
} record_kind;

// A frame is a list of changes, each to a button or to one of these.
enum { CHANGE_MOUSE_X = 0xFF00, CHANGE_MOUSE_Y, CHANGE_WHEEL, CHANGE_SIZE = 4 };

// All that a run depends on, besides the game's files and the input.
typedef struct replay_start {
    uint32_t simulation_version;
    uint64_t seed;
    const char *stage; // NULL for the game's own first
    const char *save;  // the bytes of the save store
    size_t save_size;
} replay_start;

// The CRC-32 of zlib and PNG, continued from `crc`, which starts at 0.
uint32_t replay_checksum(uint32_t crc, const uint8_t *bytes, size_t size);

// Of each hash a replay keeps 32 bits.
static inline uint32_t replay_fold(uint64_t hash) {
    return (uint32_t)(hash ^ hash >> 32);
}

#endif
