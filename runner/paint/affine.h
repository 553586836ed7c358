// Maps of the plane that move, turn and stretch.
#ifndef RUNNER_PAINT_AFFINE_H
#define RUNNER_PAINT_AFFINE_H

#include <hazumi/view.h>

// (x, y) goes to (xx x + xy y + x0, yx x + yy y + y0).
typedef struct affine {
    double xx, xy, x0;
    double yx, yy, y0;
} affine;

affine affine_of_pose(hz_pose pose);
affine affine_of_view(hz_view view);

// Stretches along the axes, and then moves.
affine affine_of_box(double scale_x, double scale_y, double x, double y);

affine affine_chain(affine outer, affine inner); // `inner` acts first
affine affine_inverse(affine map);               // of one whose affine_scale is above zero

// The square root of what it does to areas.
double affine_scale(affine map);

// The result is kept within what a float can square.
hz_vec2 affine_apply(affine map, hz_vec2 point);
hz_rect affine_bounds(affine map, hz_rect area);

#endif
