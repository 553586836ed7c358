// Paints a swarm of plain circles or rectangles from the draw list, as stamps.
#ifndef RUNNER_PAINT_PELLETS_H
#define RUNNER_PAINT_PELLETS_H

#include "paint/canvas.h"

#include <hazumi/draw.h>

// Returns false, with nothing painted, unless the figure is circles or rectangles small enough.
bool paint_pellets(canvas *picture, const hz_figure *figure, const look *style);

#endif
