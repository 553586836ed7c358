#include "paint/affine.h"

#include "paint/span.h"

#include <math.h>

static const double FARTHEST = 1e18;

affine affine_of_pose(hz_pose pose) {
    hz_vec2 axis = pose.angle == 0 ? (hz_vec2){1, 0} : hz_vec2_from_angle(pose.angle);
    return (affine){axis.x, -axis.y, pose.position.x, axis.y, axis.x, pose.position.y};
}

affine affine_of_view(hz_view view) {
    return affine_of_box(view.zoom.x, view.zoom.y, view.offset.x, view.offset.y);
}

affine affine_of_box(double scale_x, double scale_y, double x, double y) {
    return (affine){scale_x, 0, x, 0, scale_y, y};
}

affine affine_chain(affine outer, affine inner) {
    return (affine){outer.xx * inner.xx + outer.xy * inner.yx,
                    outer.xx * inner.xy + outer.xy * inner.yy,
                    outer.xx * inner.x0 + outer.xy * inner.y0 + outer.x0,
                    outer.yx * inner.xx + outer.yy * inner.yx,
                    outer.yx * inner.xy + outer.yy * inner.yy,
                    outer.yx * inner.x0 + outer.yy * inner.y0 + outer.y0};
}

static double determinant(affine map) {
    return map.xx * map.yy - map.xy * map.yx;
}

affine affine_inverse(affine map) {
    double share = 1 / determinant(map);
    affine turn = {map.yy * share, -map.xy * share, 0, -map.yx * share, map.xx * share, 0};
    return affine_chain(turn, affine_of_box(1, 1, -map.x0, -map.y0));
}

double affine_scale(affine map) {
    return sqrt(fabs(determinant(map)));
}

static float to_coordinate(double value) {
    return (float)smaller(larger(value, -FARTHEST), FARTHEST);
}

hz_vec2 affine_apply(affine map, hz_vec2 point) {
    return (hz_vec2){to_coordinate(map.xx * point.x + map.xy * point.y + map.x0),
                     to_coordinate(map.yx * point.x + map.yy * point.y + map.y0)};
}

hz_rect affine_bounds(affine map, hz_rect area) {
    const hz_vec2 corners[] = {
        area.min, {area.max.x, area.min.y}, area.max, {area.min.x, area.max.y}};
    hz_rect bounds = NO_BOUNDS;
    for (int i = 0; i < 4; i++) {
        bounds = bounds_with(bounds, affine_apply(map, corners[i]), 0);
    }
    return bounds;
}
