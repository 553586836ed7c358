// Pictures to paint with, cut into cells of one size, and the reading of their pixels.
#ifndef RUNNER_PAINT_SHEET_H
#define RUNNER_PAINT_SHEET_H

#include "paint/strip.h"

enum { MAX_IMAGE_SIDE = 4096 };

// Its pixels are 0xAARRGGBB and premultiplied, so a clear pixel's colour never shows.
typedef struct image {
    int width, height;
    pixel *pixels; // free them with free()
} image;

// The cells count from 0, row after row.
typedef struct sheet {
    image source; // borrowed
    int cell_width, cell_height;
    struct sheet *half; // the same at half the size, once that has been needed
} sheet;

// One cell. Beyond its edges it repeats, or else goes on as its edge is; its neighbours never show.
typedef struct texture {
    const pixel *pixels;
    int width, height, stride;
    bool repeats_x, repeats_y;
    bool is_crisp; // the nearest pixel, and no mix of four
} texture;

// A line of points in a texture, whose first pixel spans 0 to 1.
typedef struct walk {
    double x, y, step_x, step_y;
} walk;

// A clear image. Its pixels are NULL if there is not enough memory.
image image_create(int width, int height);

int sheet_cell_count(const sheet *cells);
texture sheet_cell(const sheet *cells, int index);

// A smaller copy that suits a scale, so that shrunken pictures do not sparkle. It may be `cells`.
sheet *sheet_for_scale(sheet *cells, double scale);
void sheet_free_copies(sheet *cells);

// Reads up to STRIP_PIXELS points.
void sample_texture(strip *result, const texture *from, walk along, int count);

#endif
