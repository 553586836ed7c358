// What the tests of snapshots share. The offsets and the checksum are as docs/snapshots.md gives
// them, and owe nothing to the library's code.
#ifndef TESTS_SNAPSHOT_TESTING_H
#define TESTS_SNAPSHOT_TESTING_H

#include "everything.h"
#include "physics/ledger.h"

enum { CHECKSUM_AT = 8, SIZE_AT = 16, FORMAT_AT = 24, SIMULATION_AT = 28, SECTIONS_AT = 32 };
enum { SECTION_HEAD = 12 };

static inline uint64_t number_at(const hz_snapshot *snapshot, size_t at, int size) {
    uint64_t number = 0;
    for (int i = 0; i < size && at + i < snapshot->size; i++) {
        number |= (uint64_t)((uint8_t *)snapshot->bytes)[at + i] << 8 * i;
    }
    return number;
}

static inline void put_number(hz_snapshot *snapshot, size_t at, int size, uint64_t number) {
    for (int i = 0; i < size && at + i < snapshot->size; i++) {
        ((uint8_t *)snapshot->bytes)[at + i] = (uint8_t)(number >> 8 * i);
    }
}

// Makes the size and the checksum fit the bytes.
static inline void seal(hz_snapshot *snapshot) {
    put_number(snapshot, SIZE_AT, 8, snapshot->size);
    uint32_t sums[64] = {0};
    size_t length = snapshot->size - SIZE_AT;
    for (size_t word = 0; word < (length / 256 + 1) * 64; word++) {
        uint32_t sum = sums[word % 64] + (uint32_t)number_at(snapshot, SIZE_AT + 4 * word, 4);
        sum *= 0x2c1b3c6du;
        sums[word % 64] = sum ^ sum >> 15;
    }
    uint64_t total = length;
    for (int i = 0; i < 64; i++) {
        total += sums[i];
        total = (total ^ total >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
        total = (total ^ total >> 27) * UINT64_C(0x94d049bb133111eb);
        total ^= total >> 31;
    }
    put_number(snapshot, CHECKSUM_AT, 8, total);
}

// Where the section after the one at `at` starts.
static inline size_t next_section(const hz_snapshot *snapshot, size_t at) {
    return at + SECTION_HEAD + number_at(snapshot, at + 4, 8);
}

static inline size_t find_section(const hz_snapshot *snapshot, const char *tag) {
    size_t at = SECTIONS_AT;
    while (at < snapshot->size && memcmp((char *)snapshot->bytes + at, tag, 4) != 0) {
        at = next_section(snapshot, at);
    }
    assert_true(at < snapshot->size);
    return at;
}

static inline hz_snapshot snapshot_of(hz_world *world) {
    hz_snapshot snapshot = {0};
    assert_ok(hz_world_save(world, &snapshot));
    return snapshot;
}

// Returns whether play may differ.
static inline bool restore(hz_world *world, const hz_snapshot *snapshot) {
    hz_snapshot_info info;
    if (hz_world_restore(world, snapshot->bytes, snapshot->size, &info) != HZ_OK) {
        fail_msg("hz_world_restore: %s", hz_world_error(world)->message);
    }
    return info.may_differ;
}

static inline void ignore_error(const hz_error *error, void *context) {
}

// The scene after some frames and the edits of the next, in a world that lets calls fail.
static inline everything everything_at(hz_world_def def, int crowd, int frames) {
    def.on_error = ignore_error;
    everything scene = start_everything(def, crowd);
    while (scene.frame < frames) {
        play_everything(&scene);
    }
    edit_everything(&scene);
    return scene;
}

#endif
