// Between units and pixels.
#include "bodies.h"

#include <math.h>

OBAQ_COMMAND obaq_view(double zoom_x, double zoom_y, double offset_x, double offset_y) {
    if (!check_world(__func__) || !CHECK_NUMBERS(offset_x, offset_y) ||
        !check_range("the size of zoom_x", fabs(zoom_x), 1.0e-6, 1.0e6) ||
        !check_range("the size of zoom_y", fabs(zoom_y), 1.0e-6, 1.0e6)) {
        return FAILED;
    }
    layer.view = (hz_view){vector(zoom_x, zoom_y), vector(offset_x, offset_y)};
    return DONE;
}

OBAQ_COMMAND obaq_getview(double *zoom_x, double *zoom_y, double *offset_x, double *offset_y) {
    if (!check_world(__func__)) {
        return FAILED;
    }
    give_pair(zoom_x, zoom_y, layer.view.zoom);
    return give_pair(offset_x, offset_y, layer.view.offset);
}

OBAQ_COMMAND obaq_cnvaxis(double *to_x, double *to_y, double x, double y, int mode) {
    if (!check_world(__func__) || !CHECK_NUMBERS(x, y)) {
        return FAILED;
    }
    if (mode == 1) {
        return give_pair(to_x, to_y, hz_view_to_world(layer.view, vector(trunc(x), trunc(y))));
    }
    hz_vec2 pixel = hz_view_to_screen(layer.view, vector(x, y));
    *to_x = whole(pixel.x);
    *to_y = whole(pixel.y);
    return DONE;
}

OBAQ_COMMAND obaq_getaxis(int id, int *x, int *y, int kind) {
    BODY_TO_READ(body, id)
    hz_rect box = body->model.bounds;
    hz_vec2 size = pixel_size(body);
    hz_vec2 answer = kind == 0 ? box.min : kind == 1 ? box.max : kind == 2 ? size : (hz_vec2){0, 0};
    *x = whole(answer.x);
    *y = whole(answer.y);
    return DONE;
}

hz_vec2 pixel_size(const obaq_body *body) {
    hz_vec2 min = hz_view_to_screen(layer.view, body->model.bounds.min);
    hz_vec2 max = hz_view_to_screen(layer.view, body->model.bounds.max);
    return (hz_vec2){truncf(max.x) - truncf(min.x) + 1, truncf(max.y) - truncf(min.y) + 1};
}

OBAQ_COMMAND obaq_getshape(int id, int *parts, double *radius) {
    BODY_TO_READ(body, id)
    *parts = body->model.part_count;
    *radius = body->model.radius;
    return DONE;
}

OBAQ_COMMAND obaq_getvertices(int id, double *numbers, int capacity, int *count, int axis,
                              int part) {
    BODY_TO_READ(body, id)
    const outline_model *model = &body->model;
    if (!check_range("axis", axis, OBAQ_AXIS_WORLD, OBAQ_AXIS_SCREEN) ||
        !check_range("part", part, -1, model->part_count - 1)) {
        return FAILED;
    }
    model_part list =
        part < 0 ? (model_part){model->points, model->point_count} : part_of(model, part);
    hz_pose pose = axis == OBAQ_AXIS_LOCAL ? (hz_pose){0} : pose_of(body);
    for (int i = 0; i < list.count && i < capacity; i++, numbers += 2) {
        hz_vec2 point = hz_pose_to_world(pose, list.points[i]);
        give_pair(&numbers[0], &numbers[1],
                  axis == OBAQ_AXIS_SCREEN ? hz_view_to_screen(layer.view, point) : point);
    }
    *count = list.count;
    return DONE;
}
