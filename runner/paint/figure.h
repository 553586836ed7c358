// Paints any figure of a draw list, one shape at a time.
#ifndef RUNNER_PAINT_FIGURE_H
#define RUNNER_PAINT_FIGURE_H

#include "paint/canvas.h"

#include <hazumi/draw.h>

void paint_figure(canvas *picture, const hz_figure *figure, const look *style);

#endif
