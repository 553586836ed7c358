// A picture in memory. The window and the screenshot both show one, so they cannot differ.
#ifndef RUNNER_PAINT_CANVAS_H
#define RUNNER_PAINT_CANVAS_H

#include "paint/look.h"

#include <hazumi/math.h>

#include <stdbool.h>
#include <stddef.h>

enum { MAX_CANVAS_SIDE = 8192 };
enum { SCRATCH_PIXELS = 1 << 20 };

typedef struct canvas {
    int width, height;
    int stride;     // pixels from one row to the next; the width, unless it is part of another
    pixel *pixels;  // row after row. A block that starts in a row may end beyond the last
    pixel *scratch; // room for SCRATCH_PIXELS and a block, for one painter at a time
} canvas;

bool canvas_create(canvas *picture, int width, int height);
void canvas_destroy(canvas *picture);

// A canvas that shares the pixels of `whole` within a rectangle. It needs no destroying.
canvas canvas_part(const canvas *whole, hz_rect area);

void canvas_clear(canvas *picture, color background); // as if over black
void canvas_veil(canvas *picture, color veil);        // over what is there

static inline pixel *canvas_row(const canvas *picture, int y) {
    return picture->pixels + (ptrdiff_t)y * picture->stride;
}

// Asks for some pixels of a row ahead of time. A canvas is larger than the processor's near caches,
// and waiting for it would take longer than the painting.
static inline void prefetch_pixels(const pixel *first, int count) {
    enum { CACHE_LINE = 64 / sizeof(pixel) };
    for (int x = 0; x < count - 1; x += CACHE_LINE) {
        __builtin_prefetch(first + x, 1);
    }
    __builtin_prefetch(first + count - 1, 1);
}

#endif
