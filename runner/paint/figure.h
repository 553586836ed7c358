// Paints any figure of a draw list, one shape at a time.
#ifndef RUNNER_PAINT_FIGURE_H
#define RUNNER_PAINT_FIGURE_H

#include "paint/affine.h"
#include "paint/canvas.h"

#include <hazumi/draw.h>

enum { MOST_CORNERS = 1024 };

void paint_figure(canvas *picture, const hz_figure *figure, const look *style);

// A collider's figure, somewhere else than where the draw list has it.
void paint_moved_figure(canvas *picture, const hz_figure *figure, affine move, const look *style);

// Writes the corners of a collider's circle or polygon, once it is moved, and returns how many.
int trace_figure(hz_vec2 corners[MOST_CORNERS], const hz_figure *figure, affine move);

#endif
