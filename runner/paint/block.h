// Four pixels at once, in the vector types of GCC and Clang, which suit SSE2 and NEON alike.
#ifndef RUNNER_PAINT_BLOCK_H
#define RUNNER_PAINT_BLOCK_H

#include "paint/look.h"

#include <stddef.h>
#include <string.h>

enum { BLOCK = 4 };

typedef pixel block __attribute__((vector_size(BLOCK * sizeof(pixel))));
typedef uint16_t byte_pairs __attribute__((vector_size(sizeof(block))));
typedef uint64_t two_couples __attribute__((vector_size(sizeof(block))));

// A block with each byte given room to be multiplied.
typedef struct wide_block {
    byte_pairs low, high;
} wide_block;

static inline int whole_blocks(int count) {
    return (count + BLOCK - 1) & -BLOCK;
}

static inline block load_block(const pixel *from) {
    block pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline void store_block(pixel *to, block pixels) {
    memcpy(to, &pixels, sizeof pixels);
}

static inline block block_of(pixel value) {
    return (block){value, value, value, value};
}

static inline bool is_block_clear(block pixels) {
    return (((two_couples)pixels)[0] | ((two_couples)pixels)[1]) == 0;
}

static inline wide_block widen_block(block pixels) {
    return (wide_block){(byte_pairs)pixels & 255, (byte_pairs)pixels >> 8};
}

static inline block narrow_block(wide_block wide) {
    return (block)(wide.low | wide.high << 8);
}

// Each pixel's share, from 0 to 256, as mix_blocks takes it.
static inline byte_pairs spread_shares(block shares) {
    return (byte_pairs)(shares | shares << 16);
}

// From `a` towards `b`, in 256ths. The sums wrap round on the way, and end within range.
static inline wide_block mix_blocks(wide_block a, wide_block b, byte_pairs shares) {
    return (wide_block){((a.low << 8) + (b.low - a.low) * shares + 128) >> 8,
                        ((a.high << 8) + (b.high - a.high) * shares + 128) >> 8};
}

// By factors in 255ths, rounded as blend_byte does it.
static inline block multiply_block(block pixels, wide_block factors) {
    wide_block wide = widen_block(pixels);
    return (block)((wide.low * factors.low + 255) >> 8 |
                   ((wide.high * factors.high + 255) & 0xFF00));
}

// Each byte stops at 255. Compilers make a few vector instructions of the loop.
static inline block add_blocks(block a, block b) {
    uint8_t sums[sizeof a], terms[sizeof b];
    memcpy(sums, &a, sizeof a);
    memcpy(terms, &b, sizeof b);
    for (size_t i = 0; i < sizeof sums; i++) {
        uint8_t room = (uint8_t)~terms[i];
        sums[i] = (uint8_t)(terms[i] + (sums[i] < room ? sums[i] : room));
    }
    memcpy(&a, sums, sizeof a);
    return a;
}

// As blend_pixel does.
static inline void blend_block(pixel *under, block add, block keep) {
    store_block(under, add_blocks(multiply_block(load_block(under), widen_block(keep)), add));
}

#endif
