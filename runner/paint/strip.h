// The inner loops of painting. They are plain loops over bytes or pairs of bytes, in whole blocks,
// which compilers turn into vector instructions.
#ifndef RUNNER_PAINT_STRIP_H
#define RUNNER_PAINT_STRIP_H

#include "paint/look.h"

#include <stddef.h>
#include <string.h>

enum { BLOCK = 4, STRIP_PIXELS = 128 };

// Part of a row. A function that takes a `count` also works on the rest of the last block.
typedef union strip {
    pixel pixels[STRIP_PIXELS + BLOCK]; // with alpha, premultiplied
    uint16_t pairs[2 * (STRIP_PIXELS + BLOCK)];
    uint8_t bytes[4 * (STRIP_PIXELS + BLOCK)];
} strip;

// The four pixels about each of some points, and how far each point is towards the second and the
// lower ones. Both pairs of a share's pixel hold it, in 256ths.
typedef struct neighbours {
    strip upper[2], lower[2];
    strip share_across, share_down;
} neighbours;

static inline int whole_blocks(int count) {
    return (count + BLOCK - 1) & -BLOCK;
}

// Of the strip that begins at `first`, in a run that stops before `end`.
static inline int strip_length(int first, int end) {
    return end - first < STRIP_PIXELS ? end - first : STRIP_PIXELS;
}

static inline void blend_block(pixel *under, const pixel *add, const pixel *keep) {
    uint8_t bytes[BLOCK * sizeof(pixel)];
    memcpy(bytes, under, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = blend_byte(bytes[i], ((const uint8_t *)add)[i], ((const uint8_t *)keep)[i]);
    }
    memcpy(under, bytes, sizeof bytes);
}

// Bilinear interpolation.
void mix_neighbours(strip *result, const neighbours *from, int count);

// The same along two rows of `count` + 1 pixels, where the shares are the same everywhere.
void mix_rows(strip *result, const strip *upper, const strip *lower, int share_across,
              int share_down, int count);

// Multiplies each byte by that of `factors`, in 255ths.
void multiply_strip(strip *colors, const strip *factors, int count);

// Paints over a canvas's row, or adds to it.
void blend_strip(pixel *under, strip *over, bool is_additive, int count);

// Any number of pixels, and no more.
void blend_evenly(pixel *under, int count, blend even);

#endif
