// A picture in memory. The window and the screenshot both show one, so they cannot differ.
#ifndef RUNNER_PAINT_CANVAS_H
#define RUNNER_PAINT_CANVAS_H

#include "paint/look.h"

#include <stdbool.h>
#include <stddef.h>

enum { MAX_CANVAS_SIDE = 8192 };
enum { STAMP_PIXELS = 1 << 20 };

typedef struct canvas {
    int width, height;
    pixel *pixels; // row after row
    pixel *stamps; // room for STAMP_PIXELS, where paint_stamps works
} canvas;

bool canvas_create(canvas *picture, int width, int height);
void canvas_destroy(canvas *picture);
void canvas_clear(canvas *picture, color background);

static inline pixel *canvas_row(const canvas *picture, int y) {
    return picture->pixels + (ptrdiff_t)y * picture->width;
}

#endif
