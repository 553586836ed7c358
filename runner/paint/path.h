// Paints a thick line through many points, with round ends and joints.
#ifndef RUNNER_PAINT_PATH_H
#define RUNNER_PAINT_PATH_H

#include "paint/canvas.h"

#include <hazumi/math.h>

// Each pixel is painted once, so joints and crossings are no brighter than the rest. Light has a
// white core.
void paint_path(canvas *picture, const hz_vec2 *points, int count, float radius, const look *style);

#endif
