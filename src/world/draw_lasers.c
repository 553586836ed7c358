#include "world/draw_lasers.h"

#include "world/view.h"

// Between two frames, each point of a trail is on its way from where the next one is.
static hz_vec2 point_between(const hz_beam *beam, int index, float fraction) {
    hz_vec2 point = hz_beam_point(beam, beam->lit, index);
    bool has_moved = !hz_are_equal(beam->before.position, beam->pose.position);
    if (beam->def.trail == 0 || !has_moved || index + 1 >= beam->points.count) {
        return point;
    }
    return hz_advance(point, hz_vec2_sub(beam->points.items[index + 1], point), 1 - fraction);
}

static bool draw_laser(const hz_pen *pen, const hz_beam *beam, hz_laser laser) {
    hz_draw_list *list = pen->list;
    int count = hz_piece_count(beam->lit) + 1;
    if (!HZ_RESERVE(pen->allocator, list->points, (int64_t)list->points.count + count)) {
        return false;
    }
    hz_transform frame = hz_beam_frame(beam, pen->fraction);
    hz_rect bounds = HZ_EMPTY_RECT;
    for (int i = 0; i < count; i++) {
        hz_vec2 point = hz_to_world(frame, point_between(beam, i, pen->fraction));
        bounds = hz_rect_with(bounds, point);
        list->points.items[list->points.count + i] = hz_project(pen->view, point);
    }
    float radius = beam->def.width / 2;
    if (!hz_rects_meet(pen->visible, hz_rect_grow(bounds, radius))) {
        return true;
    }
    list->points.count += count;
    hz_figure figure = {
        .type = HZ_FIGURE_PATH,
        .point_count = count,
        .radius = radius * (fabsf(pen->view.zoom.x) + fabsf(pen->view.zoom.y)) / 2,
        .laser = laser,
        .warning = beam->def.delay > 0,
    };
    return HZ_PUSH(pen->allocator, list->figures, figure);
}

bool hz_draw_lasers(const hz_pen *pen, const hz_laser_table *lasers) {
    HZ_EACH_LASER(lasers, slot) {
        if (!draw_laser(pen, &lasers->infos.items[slot].beam, hz_laser_handle(lasers, slot))) {
            return false;
        }
    }
    return true;
}
