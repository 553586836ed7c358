// Paints a cell of a sheet, moved, turned and stretched.
#ifndef RUNNER_PAINT_SPRITE_H
#define RUNNER_PAINT_SPRITE_H

#include "paint/affine.h"
#include "paint/canvas.h"
#include "paint/sheet.h"

#include <hazumi/draw.h>

typedef struct brush {
    sheet *cells;
    int cell;
    affine place; // from the cell's pixels to the canvas
    color tint;   // multiplies each pixel, its alpha too
    bool is_additive;
    bool is_crisp; // square pixels with hard edges
    bool repeats_x, repeats_y;
} brush;

void paint_sprite(canvas *picture, const brush *with);

// Paints exactly what the figures cover, once they are moved by `move`. Where the cell does not
// reach, it repeats or goes on as its edge is.
void paint_texture(canvas *picture, const hz_figure *figures, int count, affine move,
                   const brush *with);

// Stretches the cell, as it is placed, over a rectangle. One with no area leaves it as it is.
void fit_brush(brush *with, hz_rect area);

// Where the cell's corners lie.
hz_rect brush_bounds(const brush *with);

#endif
