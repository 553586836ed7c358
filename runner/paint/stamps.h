// Paints a swarm as a batch. Its bullet is shaded once for each offset within a pixel and each
// direction that occurs, and these stamps are then blended into the canvas four pixels at a time.
#ifndef RUNNER_PAINT_STAMPS_H
#define RUNNER_PAINT_STAMPS_H

#include "paint/canvas.h"

#include <hazumi/draw.h>

// Returns false, with nothing painted, unless the figure is circles or rectangles small enough.
bool paint_stamps(canvas *picture, const hz_figure *figure, const look *style);

#endif
