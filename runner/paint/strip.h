// Parts of rows, on their way from a texture to a canvas.
#ifndef RUNNER_PAINT_STRIP_H
#define RUNNER_PAINT_STRIP_H

#include "paint/block.h"

enum { STRIP_PIXELS = 2048 };

// A function that takes a `count` also works on the rest of the last block.
typedef struct strip {
    _Alignas(block) pixel pixels[STRIP_PIXELS + BLOCK]; // with alpha, premultiplied
} strip;

// Of the strip that begins at `first`, in a run that stops before `end`.
static inline int strip_length(int first, int end) {
    return end - first < STRIP_PIXELS ? end - first : STRIP_PIXELS;
}

// From each pixel of `a` towards that of `b`, in 256ths.
void mix_strips(strip *result, const pixel *a, const pixel *b, unsigned share, int count);

// These multiply each byte, in 255ths.
void tint_strip(strip *colors, pixel tint, int count);
void multiply_strips(strip *colors, const strip *factors, int count);

bool is_strip_clear(const strip *colors, int count);

// Paints over a canvas's row, or adds to it. Pixels beyond `count` stay as they are.
void blend_strip(pixel *under, const strip *over, bool is_additive, int count);

// Any number of pixels, and no more.
void blend_evenly(pixel *under, int count, blend even);

#endif
