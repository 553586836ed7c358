// Paints circles and convex polygons, anti-aliased by each pixel's distance from the edge.
#ifndef RUNNER_PAINT_CONVEX_H
#define RUNNER_PAINT_CONVEX_H

#include "paint/canvas.h"

#include <hazumi/math.h>

void paint_circle(canvas *picture, hz_vec2 center, float radius, const look *style);

// The points may wind either way.
void paint_polygon(canvas *picture, const hz_vec2 *points, int count, const look *style);

// 1 if the points turn from +x towards +y, and otherwise -1.
double winding(const hz_vec2 *points, int count);

#endif
