// Finds how much of each pixel some figures cover together. Pieces that share an edge leave no
// line.
#ifndef RUNNER_PAINT_MASK_H
#define RUNNER_PAINT_MASK_H

#include "paint/affine.h"
#include "paint/canvas.h"
#include "paint/strip.h"

#include <hazumi/draw.h>

// Each byte of a pixel of `cover` is its share, in 255ths.
typedef void mask_reader(void *context, int x, int y, const strip *cover, int count);

// Hands the reader every strip of the canvas that the solid circles and polygons reach, once they
// are moved by `move`.
void scan_mask(const canvas *picture, const hz_figure *figures, int count, affine move,
               mask_reader *reader, void *context);

#endif
