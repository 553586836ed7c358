// Changes a snapshot within one section, mostly a number at a time, and keeps the frame whole.
#ifndef HZ_TESTS_FUZZ_SNAPSHOT_MUTATOR_H
#define HZ_TESTS_FUZZ_SNAPSHOT_MUTATOR_H

#include "snapshot.h"

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

typedef struct stretch {
    size_t start, size;
} stretch;

// The content of the section around a place; of size 0 if there is none.
static stretch section_around(const uint8_t *bytes, size_t size, size_t place) {
    for (size_t at = SECTIONS_AT; at + SECTION_HEAD <= size;) {
        uint64_t length = load_little(bytes + at + 4, 8);
        at += SECTION_HEAD;
        if (length > size - at) {
            break;
        }
        if (place < at + length) {
            return (stretch){at, length};
        }
        at += length;
    }
    return (stretch){0};
}

static uint32_t bits_of_float(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static uint32_t changed_word(uint32_t old, uint32_t other, hz_random *random) {
    static const float FLOATS[] = {NAN,  INFINITY, 3.4e38f, 1e18f,  1e11f, 1e9f,
                                   1e4f, 1,        1e-9f,   1e-20f, 0};
    static const uint32_t WHOLES[] = {0, 1, 2, 8, 255, 1 << 29, INT32_MAX, UINT32_MAX};
    uint32_t bits = hz_random_bits(random);
    // clang-format off
    switch (hz_random_int(random, 0, 7)) {
    case 0: return old + 1;
    case 1: return old - 1;
    case 2: return old ^ 1u << bits % 32;
    case 3: return other;
    case 4: return WHOLES[bits % (sizeof WHOLES / sizeof *WHOLES)];
    case 5: return bits_of_float(hz_random_float(random, -4, 4));
    default: return bits_of_float(FLOATS[bits % (sizeof FLOATS / sizeof *FLOATS)]) ^ (bits & 1u << 31);
    }
    // clang-format on
}

// libFuzzer changes the content as it likes, while what follows waits at the end of the room.
static size_t resize_section(uint8_t *bytes, size_t size, size_t room, stretch section) {
    size_t rest = size - section.start - section.size;
    memmove(bytes + room - rest, bytes + size - rest, rest);
    size_t length =
        LLVMFuzzerMutate(bytes + section.start, section.size, section.size + room - size);
    memmove(bytes + section.start + length, bytes + room - rest, rest);
    store_little(bytes + section.start - 8, 8, length);
    return section.start + length + rest;
}

static size_t mutate_snapshot(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    hz_random random = {seed};
    stretch section = section_around(bytes, size, hz_random_bits(&random) % (size + 1));
    int way = hz_random_int(&random, 0, 49);
    if (section.size < 4 || size > room || way == 0) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    if (way == 1) {
        bytes[SIMULATION_AT + 3] ^= 0x80;
    } else if (way < 10) {
        return resize_section(bytes, size, room, section);
    }
    uint8_t *word = bytes + section.start + hz_random_bits(&random) % (section.size - 3);
    const uint8_t *other = bytes + section.start + hz_random_bits(&random) % (section.size - 3);
    store_little(
        word, 4,
        changed_word((uint32_t)load_little(word, 4), (uint32_t)load_little(other, 4), &random));
    return size;
}

#endif
