// Reads the pixels of a cell, at any place between them.
#ifndef RUNNER_PAINT_TEXTURE_H
#define RUNNER_PAINT_TEXTURE_H

#include "paint/sheet.h"
#include "paint/strip.h"

// Beyond its edges it repeats, or else goes on as its edge is; its neighbours never show. A read
// that has no weight may go one row and one pixel beyond its end.
typedef struct texture {
    const pixel *pixels;
    int width, height, stride;
    bool repeats_x, repeats_y;
    bool is_crisp; // the nearest pixel, and no mix of four
} texture;

// Evenly spaced places along an axis of a texture, whose first pixel spans 0 to 1.
typedef struct walk {
    double place, step;
} walk;

// The two rows about a height, and the lower one's share in 256ths.
typedef struct row_pair {
    int upper, lower;
    unsigned share;
} row_pair;

texture texture_of(const sheet *cells, int index);

row_pair rows_about(const texture *from, double y);

// These read up to STRIP_PIXELS places.
void sample_row(strip *result, const texture *from, int row, walk across, int count);
void sample_line(strip *result, const texture *from, walk across, walk down, int count);

#endif
