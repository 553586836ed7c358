// Pictures to paint with, cut into cells of one size.
#ifndef RUNNER_PAINT_SHEET_H
#define RUNNER_PAINT_SHEET_H

#include "paint/look.h"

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

// A clear image. Its pixels are NULL if there is not enough memory.
image image_create(int width, int height);

int sheet_columns(const sheet *cells);
int sheet_cell_count(const sheet *cells);
pixel *sheet_cell_corner(const sheet *cells, int index);

// A smaller copy that suits a scale, so that shrunken pictures do not sparkle. It may be `cells`.
sheet *sheet_for_scale(sheet *cells, double scale);
void sheet_free_copies(sheet *cells);

#endif
